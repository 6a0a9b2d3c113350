/** Cops and Robbers. A vertex is its number, counted from 0. */
export { census, copNumber, copsWin, solve, throttle } from "./solve.js";
export type { Solution } from "./solve.js";
export { damage, drunk } from "./measures.js";
export { explain, strategy, verify } from "./proofs.js";
export type { Argument, Explanation, Reason, Verdict } from "./proofs.js";
export { bestMove, moves, play, start, svg, turnsFrom, turnsLeft } from "./play.js";
export type { Game, Position } from "./play.js";
export { chase, longestRoute, phasesLeft } from "./grid.js";
export type { Chase, Corner, Grid } from "./grid.js";
export type { Options } from "./rules.js";
