/** Listing moves, and playing them. */
import * as c from "../core/bindings.js";
import { allocate, briefly, getList, getText, optional, putAll, putText } from "../core/calls.js";
import { scoped } from "../core/calls.js";
import { checkKeys, CombgamesError } from "../core/errors.js";
import { lib } from "../core/library.js";
import { i64, toBigInt, u32, u64 } from "../core/memory.js";
import { componentOf, type Options, optionsOf, type Sum, sumOf } from "./position.js";

export interface Move {
  /** Its index in the position. */
  component: number;
  /** The component's heaps, and those of the parts that it leaves. A board has none. */
  before: bigint[];
  after: bigint[];
  /** The one or two places that a move on a board names. */
  places: number[];
  /** In notation, such as "0: 9 -> 3,4" or "1: a1-b1". */
  text: string;
  /** In English, such as "take 2 from the heap of 4". */
  description: string;
}

/** A move by its text, which may be words such as "take 2", by what it leaves, or by its places. */
export type MoveChoice =
  | string
  | {
      component: number;
      before?: readonly (number | bigint)[];
      after?: readonly (number | bigint)[];
      places?: readonly number[];
    };

export function moveOf(sum: Sum, ply: number): Move {
  return briefly(() => {
    const { component } = c.cbg_impartial_ply.read(ply);
    const { isBoard, heaps } = componentOf(sum, component);
    const named = isBoard ? ([allocate(i64), allocate(i64)] as const) : null;
    if (named) lib.cbg_impartial_board_ply_places(...sum, ply, ...named);
    return {
      component,
      before: heaps,
      after: named ? [] : getList(u64, (...to) => lib.cbg_impartial_ply_heaps(...sum, ply, ...to)),
      places: (named ?? []).flatMap((place) => optional(i64.read(place)) ?? []),
      text: getText((...text) => lib.cbg_impartial_ply_format(...sum, ply, ...text)),
      description: getText((...text) => lib.cbg_impartial_ply_describe(...sum, ply, ...text)),
    };
  });
}

function findPly(sum: Sum, move: MoveChoice, ply: number): void {
  if (typeof move === "string") {
    lib.cbg_impartial_ply_parse(...sum, ...putText(move), ply);
    return;
  }
  const { component, before, after = [], places = [] } = move;
  if (!Number.isInteger(component) || component < 0 || component >= sum[1]) {
    throw new CombgamesError("illegal-move", `the position has no component ${component}`);
  }
  const { isBoard, heaps } = componentOf(sum, component);
  if (before && before.join() !== heaps.join()) {
    const message = `component ${component} does not have the heaps ${before.join()}`;
    throw new CombgamesError("illegal-move", message);
  }
  if (isBoard) {
    const [first = c.CBG_NONE, second = c.CBG_NONE] = places;
    lib.cbg_impartial_board_ply(...sum, component, toBigInt(first), toBigInt(second), ply);
  } else if (after.length % heaps.length !== 0) {
    throw new CombgamesError("illegal-move", `each part that is left has ${heaps.length} heaps`);
  } else {
    const [packed] = putAll(u64, after.map(toBigInt));
    lib.cbg_impartial_ply_find(...sum, component, packed, after.length / heaps.length, ply);
  }
}

/** The position after a move, and that move in full. */
export function play(position: string, move: MoveChoice): { position: string; move: Move } {
  return scoped(() => {
    const [sum, ply, count] = [sumOf(position), allocate(c.cbg_impartial_ply), allocate(u32)];
    findPly(sum, move, ply);
    const room = sum[1] + c.cbg_impartial_ply.read(ply).parts;
    const after = allocate(c.cbg_impartial_component, room);
    lib.cbg_impartial_ply_play(...sum, ply, after, room, count);
    const size = u32.read(count);
    return {
      position: getText((...text) => lib.cbg_impartial_position_format(after, size, ...text)),
      move: moveOf(sum, ply),
    };
  });
}

const PAGE = 256;

/** A heap may have 2^64 − 1 moves. */
const MOST_UNASKED = 65536;

function listed(
  sum: Sum,
  wanted: number | undefined,
  next: (cursor: number, plies: number, capacity: number, count: number) => void,
): Move[] {
  const most = wanted ?? MOST_UNASKED + 1;
  const [cursor, plies] = [allocate(c.cbg_impartial_cursor), allocate(c.cbg_impartial_ply, PAGE)];
  const [found, count] = [[] as Move[], allocate(u32)];
  while (found.length < most) {
    const capacity = Math.min(PAGE, most - found.length);
    next(cursor, plies, capacity, count);
    for (let index = 0; index < u32.read(count); index++) {
      found.push(moveOf(sum, plies + index * c.cbg_impartial_ply.size));
    }
    if (u32.read(count) < capacity) break;
  }
  if (wanted === undefined && found.length === most) {
    throw new CombgamesError("too-large", `there are over ${MOST_UNASKED} moves: give { most }`);
  }
  return found;
}

/** All the legal moves, or the first `most`. */
export function moves(position: string, options: { most?: number } = {}): Move[] {
  return scoped(() => {
    checkKeys(options, ["most"]);
    const sum = sumOf(position);
    return listed(sum, options.most, (cursor, plies, ...room) => {
      lib.cbg_impartial_ply_list(...sum, 0, cursor, plies, 0, ...room);
    });
  });
}

/** All the winning moves, or the first `most`. */
export function winningMoves(position: string, options: Options & { most?: number } = {}): Move[] {
  return scoped(() => {
    const [sum, how] = [sumOf(position), optionsOf(options, "most")];
    return listed(sum, options.most, (...page) => {
      lib.cbg_impartial_ply_list_winning(...sum, how, ...page);
    });
  });
}
