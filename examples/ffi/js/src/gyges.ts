/**
 * Gygès. A square is "11" to "66", by row and column from South's side, or a goal, "A" or "B". A
 * move is "16-35", "41-B", or "66-45=54" when the piece on 45 is displaced to 54.
 * A Game is plain data, and all of it follows from its `record`.
 */
import * as c from "./core/bindings.js";
import { allocate, anytime, boundsAt, briefly, get, getList, getText } from "./core/calls.js";
import { newBounds, optional, own, put, putText, scoped } from "./core/calls.js";
import { analyse, type Analysis, type EngineOptions, engineOptions } from "./core/engine.js";
import { type Fault, type Side, SIDES, type State, STATES } from "./core/engine.js";
import { choose, invalid, itemOf } from "./core/errors.js";
import { lib } from "./core/library.js";
import { array, i32, textAt, u8, u32, u64, type ValueOf } from "./core/memory.js";

export interface Game {
  /** As the program cbg-gyges reads and writes it. */
  record: string;
  state: State;
  /** Who plays each side: 0 for a person, the level of an engine, or null if it is not known. */
  players: Record<Side, number | null>;
  /** The moves that have been played. A set-up is not a move. */
  history: string[];
  /** The present position in notation. The next three fields are about it. */
  position: string;
  side: Side;
  /** The rings of the piece on each square that has one. */
  pieces: Record<string, number>;
  /** The legal moves. */
  moves: string[];
}

/** The squares that a piece visits, and where the piece that it displaces goes. */
export interface Path {
  squares: string[];
  drop: string | null;
}

/** The length of the shortest forced win, and every first move that achieves it. */
export interface Proof {
  plies: number;
  moves: string[];
}

type Recorded = Pick<Game, "record">;

const ROW = array(u8, c.CBG_GYGES_WIDTH);

function nameOf(square: number): string {
  return textAt(lib.cbg_gyges_square_text(square));
}

function spell(move: ValueOf<typeof c.cbg_gyges_move>): string {
  return briefly(() => {
    const packed = put(c.cbg_gyges_move, move);
    return getText((...text) => lib.cbg_gyges_move_format(packed, ...text));
  });
}

function parsed(record: string | Uint8Array): number {
  return own(lib.cbg_gyges_game_free, (to) => lib.cbg_gyges_game_parse(...putText(record), to));
}

function present(game: number): number {
  const position = allocate(c.cbg_gyges_position);
  lib.cbg_gyges_game_position(game, lib.cbg_gyges_game_plies(game), position);
  return position;
}

function moveOf(position: number, move: string): number {
  const result = allocate(c.cbg_gyges_move);
  lib.cbg_gyges_move_parse(position, ...putText(move), result);
  return result;
}

function moveList(fill: (buffer: number, capacity: number, count: number) => void): string[] {
  return getList(c.cbg_gyges_move, fill, c.CBG_GYGES_MAX_MOVES).map(spell);
}

function gameOf(game: number): Game {
  const position = present(game);
  const { rings, side } = c.cbg_gyges_position.read(position);
  const state = itemOf(STATES, lib.cbg_gyges_game_state(game));
  const player = (number: number) => optional(lib.cbg_gyges_game_player(game, number));
  return {
    record: getText((...text) => lib.cbg_gyges_game_format(game, ...text)),
    state,
    players: { south: player(c.CBG_GYGES_SOUTH), north: player(c.CBG_GYGES_NORTH) },
    history: Array.from({ length: lib.cbg_gyges_game_plies(game) }, (_, ply) =>
      spell(get(c.cbg_gyges_move, (result) => lib.cbg_gyges_game_move(game, ply, result))),
    ),
    position: getText((...text) => lib.cbg_gyges_position_format(position, ...text)),
    side: itemOf(SIDES, side),
    pieces: Object.fromEntries(rings.flatMap((size, at) => (size ? [[nameOf(at), size]] : []))),
    moves: state === "playing" ? moveList((...to) => lib.cbg_gyges_moves(position, ...to)) : [],
  };
}

function changed({ record }: Recorded, change: (game: number) => void): Game {
  return scoped(() => {
    const game = parsed(record);
    change(game);
    return gameOf(game);
  });
}

/**
 * Starts from "start", or a board such as "321123/000000/000000/000000/000000/321123 N", row 1
 * first. Without a position, each side first sets up its home row.
 */
export function newGame(position?: string): Game {
  return scoped(() => {
    const start = position === undefined ? 0 : allocate(c.cbg_gyges_position);
    if (position !== undefined) lib.cbg_gyges_position_parse(...putText(position), start);
    return gameOf(own(lib.cbg_gyges_game_free, (result) => lib.cbg_gyges_game_new(start, result)));
  });
}

export function readGame(record: string | Uint8Array): Game {
  return scoped(() => gameOf(parsed(record)));
}

/** Arranges the home row of the side to move, such as "321123". */
export function setUp(game: Recorded, row: string): Game {
  if (!/^\d{6}$/.test(row)) throw invalid(`a row is six ring counts, such as 321123, not '${row}'`);
  return changed(game, (to) => lib.cbg_gyges_game_set_up(to, put(ROW, Array.from(row, Number))));
}

/** Notes who plays a side, for the record. */
export function setPlayer(game: Recorded, side: Side, player: number | null): Game {
  return changed(game, (handle) => {
    lib.cbg_gyges_game_set_player(handle, choose("a side", side, SIDES), player ?? c.CBG_NONE);
  });
}

/** Plays a move, which may also be a path such as "41 51 52 53 63 B". */
export function play(game: Recorded, move: string): Game {
  return changed(game, (handle) => lib.cbg_gyges_game_play(handle, moveOf(present(handle), move)));
}

/** Takes back the last move or set-up. */
export function undo(game: Recorded): Game {
  return changed(game, lib.cbg_gyges_game_undo);
}

/** Why a move is illegal, or null. For a lone square with several moves it is "ambiguous". */
export function check({ record }: Recorded, move: string): Fault | null {
  return scoped(() => {
    const [outline, result] = [allocate(c.cbg_gyges_path), allocate(i32)];
    lib.cbg_gyges_path_parse(...putText(move), outline);
    lib.cbg_gyges_outline_check(present(parsed(record)), outline, result, allocate(u32));
    const fault = i32.read(result);
    const [name, text] = [lib.cbg_gyges_fault_name(fault), lib.cbg_gyges_fault_text(fault)];
    return fault === c.CBG_GYGES_FAULT_NONE ? null : { name: textAt(name), text: textAt(text) };
  });
}

/** A way for a move with the fewest steps. */
export function path({ record }: Recorded, move: string): Path {
  return scoped(() => {
    const position = present(parsed(record));
    const { squares, length, drop } = get(c.cbg_gyges_path, (result) => {
      lib.cbg_gyges_move_path(position, moveOf(position, move), result);
    });
    return { squares: squares.slice(0, length).map(nameOf), drop: nameOf(drop) || null };
  });
}

/** Draws the present position as SVG. */
export function svg({ record }: Recorded): string {
  return scoped(() => {
    const position = present(parsed(record));
    return getText((...text) => lib.cbg_gyges_format_svg(position, 0, 0n, ...text));
  });
}

/** How many sequences of `depth` moves there are, whatever the history. */
export function perft({ record }: Recorded, depth: number): bigint {
  return scoped(() => get(u64, (to) => lib.cbg_gyges_perft(present(parsed(record)), depth, to)));
}

/** The shortest forced win within `plies`, if there is one. */
export function prove({ record }: Recorded, plies: number): Proof | null {
  return scoped(() => {
    const [position, bounds] = [present(parsed(record)), newBounds()];
    const moves = anytime(
      () => moveList((...list) => lib.cbg_gyges_prove(position, plies, bounds, ...list)),
      () => boundsAt(bounds),
    );
    const { upper } = boundsAt(bounds);
    return upper === null ? null : { plies: upper, moves };
  });
}

/** The engine's choice for setUp(). Only the level and the seed matter. */
export function bestSetup({ record }: Recorded, options: EngineOptions = {}): string {
  return scoped(() => {
    const asked = [parsed(record), engineOptions("gyges", options)] as const;
    return get(ROW, (result) => lib.cbg_gyges_game_best_setup(...asked, result)).join("");
  });
}

/**
 * Asks the engine. If withLimits() stops it, the error carries the best move so far.
 * `repetitionPenalty` is the points that it costs to bring back an earlier position.
 */
export function bestMove(
  { record }: Recorded,
  options: EngineOptions & { repetitionPenalty?: number } = {},
): Analysis {
  return scoped(() => {
    const how = engineOptions("gyges", options);
    lib.cbg_gyges_options_set_repetition_penalty(how, options.repetitionPenalty ?? 0);
    return analyse(c.cbg_gyges_analysis, spell, (result) => {
      lib.cbg_gyges_game_best_move(parsed(record), how, result);
    });
  });
}
