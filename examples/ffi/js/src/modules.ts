/** The functions that a worker can run. Their arguments and results are all plain data. */
export * as awale from "./awale.js";
export * as graph from "./graph/index.js";
export * as gyges from "./gyges.js";
export * as impartial from "./impartial/index.js";
export * as oware from "./oware.js";
export * as pursuit from "./pursuit/index.js";
