/** Who wins a position, and how. */
import * as c from "../core/bindings.js";
import { briefly, get, own, put, putAll, scoped } from "../core/calls.js";
import { invalid } from "../core/errors.js";
import { instance, lib } from "../core/library.js";
import { array, toBigInt, u64 } from "../core/memory.js";
import { type Move, moveOf } from "./moves.js";
import { type Options, optionsOf, type Sum, sumOf } from "./position.js";

/** For the player to move. */
export interface Answer {
  winning: boolean;
  /** Whether there is no legal move. */
  terminal: boolean;
  /** Null in misère play, or where only the outcome was computed. */
  grundy: bigint | null;
  /** A winning move, if there is one. */
  move: Move | null;
}

type Heaps = readonly (number | bigint)[];

/**
 * Lists what each move leaves, given one argument a heap. A move that splits the game leaves the
 * heaps of all its parts, end to end.
 */
export type RuleFunction = (...heaps: bigint[]) => Iterable<Heaps>;

function answerOf(sum: Sum, options: Options): Answer {
  const found = get(c.cbg_impartial_ply_answer, (result) => {
    lib.cbg_impartial_ply_solve(...sum, optionsOf(options), result);
  });
  return {
    winning: found.winning !== 0,
    terminal: found.terminal !== 0,
    grundy: found.has_grundy ? found.grundy : null,
    move: found.has_move ? moveOf(sum, put(c.cbg_impartial_ply, found.ply)) : null,
  };
}

/** Solves a sum. Searches of boards are remembered, so a game played move by move pays once. */
export function solve(position: string, options: Options = {}): Answer {
  return scoped(() => answerOf(sumOf(position), options));
}

/** Solves a position of a game of your own. A function cannot be sent to a worker. */
export function solveRules(moves: RuleFunction, heaps: Heaps, options: Options = {}): Answer {
  return scoped((call) => {
    const count = heaps.length;
    call.moves = (from, successors) => {
      for (const after of moves(...array(u64, count).read(from))) {
        if (!Array.isArray(after) || after.length % count !== 0) {
          throw invalid(`a move leaves an array with ${count} heap(s) for each part`);
        }
        briefly(() => {
          const [packed] = putAll(u64, (after as Heaps).map(toBigInt));
          lib.cbg_impartial_successors_add_parts(successors, packed, after.length / count);
        });
      }
    };
    const rules = own(lib.cbg_impartial_rules_free, (result) => {
      lib.cbg_impartial_rules_new_function(count, instance().exports.moves_callback(), 0, result);
    });
    const component = put(c.cbg_impartial_component, { rules, heaps: heaps.map(toBigInt) });
    return answerOf([component, 1], options);
  });
}
