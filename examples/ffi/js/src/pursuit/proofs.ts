/** Why a graph needs the cops that it does, and strategies that prove it. */
import * as c from "../core/bindings.js";
import { allocate, anytime, boundsAt, get, getText, newBounds, optional } from "../core/calls.js";
import { own, put, putText, scoped } from "../core/calls.js";
import { itemOf } from "../core/errors.js";
import { lib } from "../core/library.js";
import { array, i64, u32, type ValueOf } from "../core/memory.js";
import { graphOf, type GraphSource } from "../graph/source.js";
import { type Options, optionsOf } from "./rules.js";
import { copNumber } from "./solve.js";

// By their numbers in C, from 1.
const ARGUMENTS = [
  "needing-a-cop",
  "filling",
  "solved-escape",
  "solved-capture",
  "dismantling",
  "not-dismantling",
  "girth",
  "common-neighbours",
  "product",
  "treewidth",
  "planarity",
  "guards",
  "domination",
  "few-cycles",
  "least-degree",
  "pairs",
  "sources",
  "acyclicity",
] as const;

export type Argument = (typeof ARGUMENTS)[number];

/** A bound on a cop number. pursuit_reasons.h says what the figures of each argument are. */
export interface Reason {
  cops: number;
  argument: Argument;
  /** The argument is about what is left without this many corners. */
  corners: number;
  figures: number[];
  /** The argument in English. */
  text: string;
}

/** What is proved about one part of a graph. The parts' cop numbers add up to the graph's. */
export interface Explanation {
  firstVertex: number;
  vertexCount: number;
  lower: Reason;
  upper: Reason;
}

export interface Verdict {
  valid: boolean;
  /** The most turns that the strategy takes, if it is valid. */
  captureTime: number | null;
  flaw: string | null;
}

function reasonOf(reason: ValueOf<typeof c.cbg_pursuit_reason>): Reason {
  const packed = put(c.cbg_pursuit_reason, reason);
  const text = getText((...written) => lib.cbg_pursuit_format_reason(packed, ...written));
  return { ...reason, argument: itemOf(ARGUMENTS, reason.argument - 1), text };
}

/** The cop number of each component, with reasons. A limit carries those of the bounds so far. */
export function explain(graph: GraphSource, options: Options = {}): Explanation[] {
  return scoped(() => {
    const bounds = newBounds();
    const asked = [graphOf(graph), optionsOf(options), bounds] as const;
    const room = get(u32, (count) => lib.cbg_pursuit_explain(...asked, 0, 0, count));
    const [parts, count] = [allocate(c.cbg_pursuit_explanation, room), allocate(u32)];
    const found = () =>
      array(c.cbg_pursuit_explanation, u32.read(count))
        .read(parts)
        .map((part) => ({
          firstVertex: part.first_vertex,
          vertexCount: part.vertex_count,
          lower: reasonOf(part.lower),
          upper: reasonOf(part.upper),
        }));
    anytime(
      () => lib.cbg_pursuit_explain(...asked, parts, room, count),
      () => ({ ...boundsAt(bounds), partial: found() }),
    );
    return found();
  });
}

/**
 * A winning strategy, for so many `cops` or else for the cop number, as text that others can check.
 * It is null if the robber wins.
 */
export function strategy(
  graph: GraphSource,
  options: Options & { cops?: number } = {},
): string | null {
  return scoped(() => {
    const rules = optionsOf(options, "cops");
    const cops = options.cops ?? copNumber(graph, { rules: options.rules });
    const handle = graphOf(graph);
    const found = own(lib.cbg_pursuit_strategy_free, (result) => {
      lib.cbg_pursuit_strategy_new(handle, cops, rules, result);
    });
    if (found === 0) return null;
    return getText((...text) => lib.cbg_pursuit_strategy_format(handle, found, ...text));
  });
}

/** Plays a strategy against every choice of the robber, by the rules alone. */
export function verify(graph: GraphSource, text: string | Uint8Array): Verdict {
  return scoped(() => {
    const [handle, time] = [graphOf(graph), allocate(i64)];
    const read = own(lib.cbg_pursuit_strategy_free, (result) => {
      lib.cbg_pursuit_strategy_parse(handle, ...putText(text), result);
    });
    const flaw = getText((...to) => lib.cbg_pursuit_strategy_verify(handle, read, time, ...to));
    return { valid: flaw === "", captureTime: optional(i64.read(time)), flaw: flaw || null };
  });
}
