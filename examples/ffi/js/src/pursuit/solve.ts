/** How many cops win, and how fast. */
import { anytime, boundsAt, get, getList, newBounds, optional, own } from "../core/calls.js";
import { putText, scoped } from "../core/calls.js";
import { lib } from "../core/library.js";
import { array, i32, u32 } from "../core/memory.js";
import { graphOf, type GraphSource } from "../graph/source.js";
import { type Options, optionsOf } from "./rules.js";

/** How a number of cops fare. The last two fields are null if the robber wins. */
export interface Solution {
  cops: number;
  captureTime: number | null;
  placement: number[] | null;
}

function solution(find: (bounds: number, result: number) => void): Solution {
  const bounds = newBounds();
  const found = anytime(
    () => own(lib.cbg_pursuit_solution_free, (result) => find(bounds, result)),
    () => boundsAt(bounds),
  );
  const cops = lib.cbg_pursuit_solution_cops(found);
  const captureTime = optional(lib.cbg_pursuit_solution_capture_time(found));
  const vertices = lib.cbg_pursuit_solution_placement(found);
  const placement = captureTime === null ? null : array(u32, cops).read(vertices);
  return { cops, captureTime, placement };
}

/** The fewest cops that catch the robber. A limit carries the bounds proved. */
export function copNumber(graph: GraphSource, options: Options = {}): number {
  return scoped(() => {
    const bounds = newBounds();
    anytime(
      () => lib.cbg_pursuit_cop_number(graphOf(graph), optionsOf(options), bounds),
      () => boundsAt(bounds),
    );
    return Number(boundsAt(bounds).lower);
  });
}

/** Whether this many cops catch the robber. It never costs more than the cop number. */
export function copsWin(graph: GraphSource, cops: number, options: Options = {}): boolean {
  return scoped(() => {
    const asked = [graphOf(graph), cops, optionsOf(options)] as const;
    return get(i32, (result) => lib.cbg_pursuit_cops_win(...asked, result)) !== 0;
  });
}

/** The capture time and a best placement, for so many `cops` or else for the cop number. */
export function solve(graph: GraphSource, options: Options & { cops?: number } = {}): Solution {
  return scoped(() => {
    const [handle, rules] = [graphOf(graph), optionsOf(options, "cops")];
    return solution((bounds, result) => {
      if (options.cops === undefined) lib.cbg_pursuit_solve_fewest(handle, rules, bounds, result);
      else lib.cbg_pursuit_solve(handle, options.cops, rules, result);
    });
  });
}

/** A solution with the least sum of cops and capture time, which is the throttling number. */
export function throttle(graph: GraphSource, options: Options = {}): Solution {
  return scoped(() =>
    solution((...outputs) => {
      lib.cbg_pursuit_throttle(graphOf(graph), optionsOf(options), ...outputs);
    }),
  );
}

/** The cop number of each graph of a text in graph6, sparse6 or digraph6. */
export function census(lines: string | Uint8Array, options: Options = {}): number[] {
  return scoped(() => {
    const asked = [...putText(lines), 1n, optionsOf(options)] as const;
    const room = get(u32, (count) => lib.cbg_pursuit_census(...asked, 0, 0, count));
    const numbers = getList(i32, (...list) => lib.cbg_pursuit_census(...asked, ...list), room);
    return numbers.filter((number) => optional(number) !== null);
  });
}
