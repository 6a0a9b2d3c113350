/** Exact solvers for five games. Call `await load()` once; after that every call is synchronous. */
export * from "./modules.js";
export { Background } from "./background.js";
export type { Remote, RemoteOptions } from "./background.js";
export { forget, version, withLimits } from "./core/calls.js";
export type { Limits, Progress } from "./core/calls.js";
export type { Analysis, EngineOptions, Fault, Side, State } from "./core/engine.js";
export { CombgamesError } from "./core/errors.js";
export type { ErrorCode } from "./core/errors.js";
export { load } from "./core/library.js";
