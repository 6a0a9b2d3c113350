/**
 * Nim and its relatives, boards such as Cram and Chomp, and sums of them.
 *
 * A position is text such as "nim@3,4,5 wythoff@3,2 chomp@3x4", and a game is the part before "@".
 * Heaps and Grundy values have 64 bits, so they come back as BigInt.
 */
export { components } from "./position.js";
export type { Board, Component, Options } from "./position.js";
export { moves, play, winningMoves } from "./moves.js";
export type { Move, MoveChoice } from "./moves.js";
export { solve, solveRules } from "./solve.js";
export type { Answer, RuleFunction } from "./solve.js";
export { losing, period, table, values } from "./values.js";
export type { Period } from "./values.js";
export { genus, quotient } from "./misere.js";
export type { Quotient } from "./misere.js";
