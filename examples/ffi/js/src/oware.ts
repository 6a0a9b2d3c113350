/**
 * Oware, the sowing game for two. A move is a house: "A" to "F" for South, "a" to "f" for North.
 * A Game is plain data, and all of it follows from its `record`.
 */
import * as c from "./core/bindings.js";
import { allocate, get, getList, getText, Kept, own, put, putText, scoped } from "./core/calls.js";
import { analyse, type Analysis, type EngineOptions, engineOptions } from "./core/engine.js";
import { type Fault, type Side, SIDES, type State, STATES } from "./core/engine.js";
import { invalid, itemOf } from "./core/errors.js";
import { lib } from "./core/library.js";
import { i32, textAt, u32, u64 } from "./core/memory.js";

const ENDINGS = [null, "majority", "no move", "repetition", "ply limit"] as const;
const STEPS = ["lift", "sow", "skip", "capture", "spare"] as const;

export interface Game {
  /** In Oware Game Notation, as the program cbg-oware reads and writes it. */
  record: string;
  rules: string;
  state: State;
  /** Why the game stopped. */
  ending: (typeof ENDINGS)[number];
  /** South's and North's captures, with their shares of the board if the ending gives any. */
  score: [number, number];
  /** The moves that have been played. */
  history: string[];
  /** The present position, as a FEN. The next four fields are about it. */
  position: string;
  side: Side;
  /** The seeds in A to F, and then in a to f. */
  houses: number[];
  captures: number[];
  /** The legal moves. */
  moves: string[];
}

/** One frame of a move, and the board afterwards. "spare" is for what a grand slam leaves. */
export interface Step {
  kind: (typeof STEPS)[number];
  house: string;
  seeds: number;
  inHand: number;
  houses: number[];
  captures: number[];
}

/**
 * The seeds that the mover will gain from the board, less those that the opponent will. `low` and
 * `high` are proved if no earlier position can recur. `value` is exact only under halve-cycles.
 */
export interface Endgame {
  value: number;
  low: number;
  high: number;
}

type Recorded = Pick<Game, "record">;

function spell(house: number): string {
  return textAt(lib.cbg_oware_house_text(house));
}

function houseOf(move: string): number {
  const houses = getList(u32, (...list) => lib.cbg_oware_moves_parse(...putText(move), ...list));
  if (houses.length !== 1) throw invalid(`'${move}' is not one house`);
  return itemOf(houses, 0);
}

function parsed(record: string | Uint8Array): number {
  return own(lib.cbg_oware_game_free, (result) => {
    lib.cbg_oware_game_parse(...putText(record), 0, result);
  });
}

/** The present position of a game, and its rules. */
function present(game: number): [position: number, rules: number] {
  const position = allocate(c.cbg_oware_position);
  lib.cbg_oware_game_position(game, lib.cbg_oware_game_plies(game), position);
  return [position, own(lib.cbg_oware_rules_free, (to) => lib.cbg_oware_game_rules(game, to))];
}

function gameOf(game: number): Game {
  const [position, rules] = present(game);
  const { houses, captures, side } = c.cbg_oware_position.read(position);
  const state = itemOf(STATES, lib.cbg_oware_game_state(game));
  const legal = getList(u32, (...list) => lib.cbg_oware_moves(position, rules, ...list));
  return {
    record: getText((...text) => lib.cbg_oware_game_format(game, ...text)),
    rules: getText((...text) => lib.cbg_oware_rules_format(rules, ...text)),
    state,
    ending: itemOf(ENDINGS, lib.cbg_oware_game_ending(game)),
    score: [lib.cbg_oware_game_score(game, 0), lib.cbg_oware_game_score(game, 1)],
    history: Array.from({ length: lib.cbg_oware_game_plies(game) }, (_, ply) =>
      spell(get(u32, (result) => lib.cbg_oware_game_move(game, ply, result))),
    ),
    position: getText((...text) => lib.cbg_oware_position_format(position, ...text)),
    side: itemOf(SIDES, side),
    houses,
    captures,
    moves: state === "playing" ? legal.map(spell) : [],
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
 * Starts from a FEN such as "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S". `rules` is "abapa", or a list of:
 * awari, halve-cycles, playstrategy, play-on and max-plies=N.
 */
export function newGame(position = "start", rules = "abapa"): Game {
  return scoped(() => {
    const start = get(c.cbg_oware_position, (result) => {
      lib.cbg_oware_position_parse(...putText(position), result);
    });
    const chosen = own(lib.cbg_oware_rules_free, (result) => {
      lib.cbg_oware_rules_parse(...putText(rules), result);
    });
    const make = (to: number) =>
      lib.cbg_oware_game_new(put(c.cbg_oware_position, start), chosen, to);
    return gameOf(own(lib.cbg_oware_game_free, make));
  });
}

export function readGame(record: string | Uint8Array): Game {
  return scoped(() => gameOf(parsed(record)));
}

export function play(game: Recorded, move: string): Game {
  return changed(game, (handle) => lib.cbg_oware_game_play(handle, houseOf(move)));
}

export function undo(game: Recorded): Game {
  return changed(game, lib.cbg_oware_game_undo);
}

/** Sets a tag of the record, such as "South" or "Event". An empty value removes it. */
export function setTag(game: Recorded, name: string, value: string): Game {
  return changed(game, (handle) => {
    lib.cbg_oware_game_set_tag(handle, ...putText(name), ...putText(value));
  });
}

/** Why a move is illegal, or null if it is legal. */
export function check({ record }: Recorded, move: string): Fault | null {
  return scoped(() => {
    const fault = get(i32, (to) =>
      lib.cbg_oware_game_move_check(parsed(record), houseOf(move), to),
    );
    const [name, text] = [lib.cbg_oware_fault_name(fault), lib.cbg_oware_fault_text(fault)];
    return fault === c.CBG_OWARE_FAULT_NONE ? null : { name: textAt(name), text: textAt(text) };
  });
}

/** What the hand does in a move, for a front end to animate. */
export function steps({ record }: Recorded, move: string): Step[] {
  return scoped(() => {
    const [position, rules] = present(parsed(record));
    const asked = [position, houseOf(move), rules] as const;
    return getList(c.cbg_oware_step, (...list) => lib.cbg_oware_steps(...asked, ...list)).map(
      ({ kind, house, in_hand, ...rest }) => ({
        kind: itemOf(STEPS, kind),
        house: spell(house),
        inHand: in_hand,
        ...rest,
      }),
    );
  });
}

/** How many sequences of `depth` moves there are, whatever the history. */
export function perft({ record }: Recorded, depth: number): bigint {
  return scoped(() => {
    const [position, rules] = present(parsed(record));
    return get(u64, (result) => lib.cbg_oware_perft(position, depth, rules, result));
  });
}

/** Asks the engine. If withLimits() stops it, the error carries the best move so far. */
export function bestMove({ record }: Recorded, options: EngineOptions = {}): Analysis {
  return scoped(() =>
    analyse(c.cbg_oware_analysis, spell, (result) => {
      lib.cbg_oware_game_best_move(parsed(record), engineOptions("oware", options), result);
    }),
  );
}

const lastTable = new Kept((table) => lib.cbg_oware_endgames_free(table));

/** Solves the present position from a table, which is remembered. 12 seeds take about a second. */
export function endgame({ record }: Recorded): Endgame {
  return scoped(() => {
    const [position, rules] = present(parsed(record));
    const seeds = lib.cbg_oware_position_seeds(position);
    const names = getText((...text) => lib.cbg_oware_rules_format(rules, ...text));
    const table = lastTable.get(`${seeds} ${names}`, (result) => {
      lib.cbg_oware_endgames_new(seeds, rules, c.CBG_OWARE_WITH_BOUNDS, result);
    });
    return get(c.cbg_oware_endgame, (to) => lib.cbg_oware_endgames_probe(table, position, to));
  });
}
