/** What Gygès and oware share: the names of sides and states, and how an engine is asked. */
import { allocate, anytime, own } from "./calls.js";
import { checkKeys } from "./errors.js";
import { lib } from "./library.js";
import { toBigInt, type Type } from "./memory.js";

// By their numbers in C, which the two games share.
export const SIDES = ["south", "north"] as const;
export const STATES = ["setting up", "playing", "south won", "north won", "drawn"] as const;

export type Side = (typeof SIDES)[number];
export type State = (typeof STATES)[number];

/** Why a move is illegal: a keyword that never changes, and a few words of English. */
export interface Fault {
  name: string;
  text: string;
}

/** The engine stops at the first of its limits. With none, or 0, it thinks for about a second. */
export interface EngineOptions {
  /** From 1 to the default, which is 6 in Gygès and 8 in oware. */
  level?: number;
  depth?: number;
  nodes?: number;
  seconds?: number;
  /** Chooses among moves that look alike. */
  seed?: number;
}

/** The engine's opinion, for the side to move. */
export interface Analysis {
  move: string;
  score: number;
  depth: number;
  nodes: number;
  /** The move, and then the play that it expects. */
  line: string[];
}

export function engineOptions(game: "gyges" | "oware", given: EngineOptions): number {
  const keys = ["level", "depth", "nodes", "seconds", "seed"];
  checkKeys(given, game === "gyges" ? [...keys, "repetitionPenalty"] : keys);
  const { level, depth, nodes, seconds, seed } = given;
  const options = own(lib[`cbg_${game}_options_free`], lib[`cbg_${game}_options_new`]);
  if (level !== undefined) lib[`cbg_${game}_options_set_level`](options, level);
  if (depth !== undefined) lib[`cbg_${game}_options_set_depth`](options, depth);
  if (nodes !== undefined) lib[`cbg_${game}_options_set_nodes`](options, toBigInt(nodes));
  if (seconds !== undefined) lib[`cbg_${game}_options_set_time`](options, seconds);
  if (seed !== undefined) lib[`cbg_${game}_options_set_seed`](options, toBigInt(seed));
  return options;
}

interface Found<Move> {
  nodes: bigint;
  score: number;
  depth: number;
  line_length: number;
  line: Move[];
}

export function analyse<Move, Struct extends Found<Move>>(
  type: Type<Struct>,
  spell: (move: Move) => string,
  search: (result: number) => void,
): Analysis {
  const result = allocate(type);
  const found = (): Analysis => {
    const { nodes, score, depth, line, line_length } = type.read(result);
    const moves = line.slice(0, line_length).map(spell);
    return { move: moves[0] ?? "", score, depth, nodes: Number(nodes), line: moves };
  };
  anytime(
    () => search(result),
    () => ({ partial: found().move ? found() : null }),
  );
  return found();
}
