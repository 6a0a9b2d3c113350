/**
 * Awalé solitaire. A board is the seeds in each pit, or text such as "4,4,4". A move is an index
 * into it, so pits count from 0. Only messages count them from 1, as players do.
 */
import * as c from "./core/bindings.js";
import { allocate, anytime, boundsAt, get, getList, newBounds, own, put } from "./core/calls.js";
import { putAll, putText, scoped } from "./core/calls.js";
import { checkKeys, CombgamesError, invalid, itemOf } from "./core/errors.js";
import { lib } from "./core/library.js";
import { i32, u32, type ValueOf } from "./core/memory.js";

export type Board = string | readonly number[];

const CLASSES = ["empty", "normal", "winning", "overloaded"] as const;

export interface Pit {
  seeds: number;
  /** The seeds that just reach the granary from here. */
  quota: number;
  /** A winning pit saves a seed. Any other is normal below its quota, and overloaded above. */
  kind: (typeof CLASSES)[number];
}

export interface Solutions {
  /** How many shortest solutions there are. 2^64 − 1 means at least that many. */
  count: bigint;
  /** The first in dictionary order, or null if there is none. */
  moves: number[] | null;
}

/** A move, and the length of a way to empty the board that begins with it, if one is known. */
export interface Hint {
  move: number;
  length: number | null;
}

function packed(board: Board): number {
  if (typeof board === "string") {
    const result = allocate(c.cbg_awale_board);
    lib.cbg_awale_board_parse(...putText(board), result);
    return result;
  }
  if (!(board.length >= 0)) throw invalid("a board is an array of seed counts, or text");
  if (board.length > c.CBG_AWALE_MAX_PITS) {
    const message = `a board has at most ${c.CBG_AWALE_MAX_PITS} pits, not ${board.length}`;
    throw new CombgamesError("too-large", message);
  }
  return put(c.cbg_awale_board, { pits: board.length, seeds: board });
}

function unpacked({ pits: count, seeds }: ValueOf<typeof c.cbg_awale_board>): number[] {
  return seeds.slice(0, count);
}

export function pits(board: Board): Pit[] {
  return scoped(() => {
    const address = packed(board);
    return unpacked(c.cbg_awale_board.read(address)).map((seeds, pit) => ({
      seeds,
      quota: lib.cbg_awale_quota(address, pit),
      kind: itemOf(
        CLASSES,
        get(i32, (result) => lib.cbg_awale_classify(address, pit, result)),
      ),
    }));
  });
}

/** The board after a move, or after a list of them. */
export function play(board: Board, moves: number | readonly number[]): number[] {
  return scoped(() => {
    const ending = get(c.cbg_awale_ending, (result) => {
      lib.cbg_awale_replay(packed(board), ...putAll(u32, [moves].flat()), result);
    });
    return unpacked(ending.board);
  });
}

/** The pit where each seed of a move falls, in order. The granary is the number of pits. */
export function sowing(board: Board, pit: number): number[] {
  return scoped(() =>
    getList(u32, (...to) => lib.cbg_awale_sowing_path(packed(board), pit, ...to)),
  );
}

/**
 * The shortest ways to empty a board, or to reach another. A limit carries the bounds on their
 * length, and the moves of the best solution found.
 */
export function solve(board: Board, how: { to?: Board; overshoot?: boolean } = {}): Solutions {
  return scoped(() => {
    checkKeys(how, ["to", "overshoot"]);
    const options = own(lib.cbg_awale_options_free, lib.cbg_awale_options_new);
    if (how.to !== undefined) lib.cbg_awale_options_set_target(options, packed(how.to));
    lib.cbg_awale_options_set_overshoot(options, how.overshoot === false ? 0 : 1);
    const bounds = newBounds();
    const found = (solutions: number): Solutions => {
      const count = lib.cbg_awale_solutions_count(solutions);
      if (count === 0n) return { count, moves: null };
      const moves = getList(u32, (...list) => lib.cbg_awale_solutions_get(solutions, 0n, ...list));
      return { count, moves };
    };
    return found(
      own(lib.cbg_awale_solutions_free, (result) => {
        anytime(
          () => lib.cbg_awale_solve(packed(board), options, bounds, result),
          () => ({ ...boundsAt(bounds), partial: found(u32.read(result)).moves }),
        );
      }),
    );
  });
}

/** The first move of a shortest solution. A limit carries the best Hint so far. */
export function hint(board: Board): Hint {
  return scoped(() => {
    const [address, move, bounds] = [packed(board), put(u32, c.CBG_AWALE_MAX_PITS), newBounds()];
    const found = (): Hint => ({ move: u32.read(move), length: boundsAt(bounds).upper });
    anytime(
      () => lib.cbg_awale_best_move(address, move, bounds),
      () => ({
        ...boundsAt(bounds),
        partial: found().move < c.CBG_AWALE_MAX_PITS ? found() : null,
      }),
    );
    return found();
  });
}

/** The moves of the priority strategy, or null if it goes round in a cycle. */
export function priority(board: Board): number[] | null {
  return scoped(() => {
    const [address, ending] = [packed(board), allocate(c.cbg_awale_ending)];
    const moves = getList(u32, (...list) => lib.cbg_awale_priority(address, ...list, ending));
    return c.cbg_awale_ending.read(ending).period === 0n ? moves : null;
  });
}
