/** Loads the module, and wraps its functions so that they check their numbers and throw. */
import * as c from "./bindings.js";
import { CombgamesError, type ErrorCode } from "./errors.js";
import { inRange, textAt, u64, useMemory } from "./memory.js";

type Raw = (...values: unknown[]) => number | bigint;

export interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  calloc(count: number, size: number): number;
  free(address: number): void;
  progress_callback(): number;
  moves_callback(): number;
}

/** The call in progress, as the module sees it. */
export interface Running {
  context: number;
  progress?: ((stage: string, done: number, total: number) => void) | undefined;
  moves?: (heaps: number, successors: number) => void;
  /** What a callback has thrown, which must not pass through C. */
  thrown?: { error: unknown };
}

const CODES: Record<number, ErrorCode> = {
  [c.CBG_INVALID_ARGUMENT]: "invalid-argument",
  [c.CBG_PARSE_ERROR]: "parse-error",
  [c.CBG_ILLEGAL_MOVE]: "illegal-move",
  [c.CBG_OUT_OF_MEMORY]: "out-of-memory",
  [c.CBG_MEMORY_LIMIT]: "memory-limit",
  [c.CBG_TIME_LIMIT]: "time-limit",
  [c.CBG_TOO_LARGE]: "too-large",
};

/** Stays inside the package, which calls again with more room. */
export class ShortBuffer extends Error {}

export const lib = {} as c.Library;

/** The innermost call is last. A callback may make calls of its own. */
export const running: Running[] = [];

let loaded: { module: WebAssembly.Module; exports: Exports } | undefined;
let loading: Promise<void> | undefined;

export function instance(): { module: WebAssembly.Module; exports: Exports } {
  if (loaded === undefined) throw new Error("combgames is not loaded yet: await load() first");
  return loaded;
}

function failure(name: string, status: number, call: Running | undefined): unknown {
  if (call?.thrown) return call.thrown.error;
  if (status === c.CBG_BUFFER_TOO_SMALL) return new ShortBuffer();
  // A setter has no context to explain itself with.
  const setting = name.split("_set_")[1]?.replaceAll("_", " ");
  const unexplained = setting ? `the ${setting} is out of range` : "";
  const message = call ? textAt(lib.cbg_context_error(call.context)) : unexplained;
  const fallback = textAt(lib.cbg_status_text(status));
  return new CombgamesError(CODES[status] ?? "failed", message || fallback);
}

function wrap(name: string, raw: Raw, signature: string): (...values: unknown[]) => unknown {
  const [result, ...parameters] = signature.split(" ");
  const checkOf = inRange as unknown as Record<
    string,
    ((...all: unknown[]) => unknown) | undefined
  >;
  const checks = parameters.map((parameter) => {
    const [called, kind = ""] = parameter.split(":");
    return (value: unknown) => checkOf[kind]?.(value, called);
  });
  return (...values) => {
    checks.forEach((check, index) => check(values[index]));
    const call = result === "context" ? running.at(-1) : undefined;
    const value = result === "context" ? raw(call?.context, ...values) : raw(...values);
    if (result === "u32") return (value as number) >>> 0;
    if (result === "u64") return BigInt.asUintN(64, value as bigint);
    if (result !== "context" && result !== "status") return value;
    if (value !== c.CBG_OK) throw failure(name, value as number, call);
    return undefined;
  };
}

function guarded(work: (call: Running) => void): number {
  const call = running.at(-1);
  if (call === undefined) return 1;
  try {
    work(call);
    return 0;
  } catch (error) {
    call.thrown ??= { error };
    return 1;
  }
}

const NOT_SUPPORTED = 58;

function importsOf(module: WebAssembly.Module): WebAssembly.Imports {
  // The C library's output functions are linked in, but nothing calls them.
  const system: Record<string, unknown> = {};
  for (const { name } of WebAssembly.Module.imports(module)) system[name] = () => NOT_SUPPORTED;
  system.clock_time_get = (_clock: number, _precision: bigint, time: number) => {
    u64.write(time >>> 0, BigInt(Math.round(performance.now() * 1e6)));
    return 0;
  };
  return {
    wasi_snapshot_preview1: system as WebAssembly.ModuleImports,
    host: {
      progress: (stage: number, done: number, total: number) =>
        guarded((call) => call.progress?.(textAt(stage >>> 0), done, total)),
      moves: (heaps: number, successors: number) =>
        guarded((call) => call.moves?.(heaps >>> 0, successors >>> 0)),
    },
  };
}

async function bytesOf(url: URL): Promise<BufferSource> {
  if (url.protocol === "file:" && typeof process === "object") {
    // The name is a variable so that a bundler for browsers does not look for it.
    const name = "node:fs/promises";
    const files = (await import(name)) as { readFile(url: URL): Promise<BufferSource> };
    return files.readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`cannot load ${url.href}: status ${response.status}`);
  return response.arrayBuffer();
}

async function instantiate(source: Source): Promise<void> {
  const given = source instanceof URL ? await bytesOf(source) : source;
  const module = given instanceof WebAssembly.Module ? given : await WebAssembly.compile(given);
  const made = await WebAssembly.instantiate(module, importsOf(module));
  const exports = made.exports as unknown as Exports;
  useMemory(exports.memory);
  exports._initialize();
  for (const [name, signature] of Object.entries(c.signatures)) {
    Object.assign(lib, { [name]: wrap(name, made.exports[name] as Raw, signature) });
  }
  loaded = { module, exports };
}

export type Source = URL | BufferSource | WebAssembly.Module;

/** Makes the library ready. By default it reads combgames.wasm from beside the package's code. */
export async function load(source?: Source): Promise<void> {
  loading ??= instantiate(source ?? new URL("../combgames.wasm", import.meta.url));
  try {
    await loading;
  } catch (error) {
    loading = undefined;
    throw error;
  }
}
