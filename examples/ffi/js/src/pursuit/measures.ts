/** Two other ways to score a pursuit. Both take the plain or the lazy rules, and by default one cop. */
import * as c from "../core/bindings.js";
import { allocate, anytime, boundsAt, get, newBounds, scoped } from "../core/calls.js";
import { lib } from "../core/library.js";
import { graphOf, type GraphSource } from "../graph/source.js";
import { type Options, optionsOf } from "./rules.js";

/** How many vertices the robber can stand on for a turn, against cops who keep that low. */
export function damage(
  graph: GraphSource,
  options: Options & { cops?: number } = {},
): { damage: number; placement: number[] } {
  return scoped(() => {
    const [rules, { cops = 1 }] = [optionsOf(options, "cops"), options];
    const bounds = newBounds();
    const asked = [graphOf(graph), cops, rules, bounds] as const;
    const { to } = anytime(
      () => get(c.cbg_pursuit_move, (result) => lib.cbg_pursuit_damage(...asked, result)),
      () => boundsAt(bounds),
    );
    return { damage: Number(boundsAt(bounds).upper), placement: to.slice(0, cops) };
  });
}

/** The least expected time to catch a robber who moves at random. It may be Infinity. */
export function drunk(
  graph: GraphSource,
  options: Options & { cops?: number } = {},
): { expectedTime: number; placement: number[] | null } {
  return scoped(() => {
    const [rules, { cops = 1 }] = [optionsOf(options, "cops"), options];
    const time = allocate(c.cbg_pursuit_expectation);
    const asked = [graphOf(graph), cops, rules, time] as const;
    const { to } = get(c.cbg_pursuit_move, (result) => lib.cbg_pursuit_drunk(...asked, result));
    const { lower, upper } = c.cbg_pursuit_expectation.read(time);
    if (lower === c.CBG_NONE) return { expectedTime: Infinity, placement: null };
    return { expectedTime: (lower + upper) / 2, placement: to.slice(0, cops) };
  });
}
