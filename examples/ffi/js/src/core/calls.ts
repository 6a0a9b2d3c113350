/**
 * One call of the package: its context and limits, and what it allocates. Every handle and buffer
 * belongs to the call that made it and is freed when that ends, unless it is put in a Kept.
 */
import * as c from "./bindings.js";
import { checkKeys, CombgamesError, type Proved } from "./errors.js";
import { instance, lib, running, type Running, ShortBuffer } from "./library.js";
import { array, bytesAt, textAt, toBigInt, type Type, u8, u32, type Written } from "./memory.js";

/** How far a long call has come. `total` is 0 if it is unknown. */
export interface Progress {
  stage: string;
  done: number;
  total: number;
}

export interface Limits {
  /** The most seconds for each call of the library. By default, and for 0, there is no limit. */
  seconds?: number;
  /** The most bytes for each. The default is 2 GiB, and 0 lifts the limit. */
  memory?: number;
  /** Hears from a long call up to twenty times a second. If it throws, the call stops. */
  onProgress?: (progress: Progress) => void;
}

const SECONDS_BETWEEN_REPORTS = 0.05;

let limitsInForce: Limits = {};
let cleanups: (() => void)[] = [];

/** Runs some synchronous work, with limits on each call that it makes. */
export function withLimits<T>(limits: Limits, work: () => T): T {
  checkKeys(limits, ["seconds", "memory", "onProgress"]);
  const outer = limitsInForce;
  limitsInForce = {
    seconds: limits.seconds ?? outer.seconds,
    memory: limits.memory ?? outer.memory,
    onProgress: limits.onProgress ?? outer.onProgress,
  };
  try {
    const result = work();
    if (result instanceof Promise) {
      throw new TypeError("limits end at the first await: for long work, use a Background");
    }
    return result;
  } finally {
    limitsInForce = outer;
  }
}

function applyLimits(call: Running): void {
  const { seconds, memory, onProgress } = limitsInForce;
  if (seconds !== undefined) lib.cbg_context_set_time_limit(seconds);
  if (memory !== undefined) lib.cbg_context_set_memory_limit(toBigInt(memory));
  if (onProgress === undefined) return;
  call.progress = (stage, done, total) => onProgress({ stage, done, total });
  lib.cbg_context_set_progress(instance().exports.progress_callback(), 0);
  lib.cbg_context_set_progress_interval(SECONDS_BETWEEN_REPORTS);
}

/** Runs the body of one of the package's functions. */
export function scoped<T>(work: (call: Running) => T): T {
  const outer = cleanups;
  const depth = running.length;
  cleanups = [];
  try {
    instance();
    const call: Running = { context: own(lib.cbg_context_free, lib.cbg_context_new) };
    running.push(call);
    applyLimits(call);
    return work(call);
  } catch (error) {
    // What is kept counts towards the memory limit, and must not make the next call fail too.
    const isMemory = error instanceof CombgamesError && error.code.includes("memory");
    if (isMemory && depth === 0) for (const kept of allKept) kept.forget();
    throw error;
  } finally {
    running.length = depth;
    for (const cleanup of cleanups.reverse()) cleanup();
    cleanups = outer;
  }
}

/** Frees what some work allocates as soon as it ends, for a loop within one call. */
export function briefly<T>(work: () => T): T {
  const mark = cleanups.length;
  try {
    return work();
  } finally {
    for (const cleanup of cleanups.splice(mark).reverse()) cleanup();
  }
}

/** Zeroed room for some values. */
export function allocate(type: Type<unknown>, count = 1): number {
  const { exports } = instance();
  const fits = type.size * count < 2 ** 31;
  const address = fits ? exports.calloc(Math.max(count, 1), Math.max(type.size, 1)) >>> 0 : 0;
  if (address === 0) throw new CombgamesError("out-of-memory", "out of memory");
  cleanups.push(() => exports.free(address));
  return address;
}

export function put<T>(type: Type<T>, value: Written<T>): number {
  const address = allocate(type);
  type.write(address, value);
  return address;
}

/** A pointer and a count. */
export function putAll<T>(type: Type<T>, values: readonly Written<T>[]): [number, number] {
  return [put(array(type, values.length), values), values.length];
}

const encoder = new TextEncoder();

/** A pointer and a length. */
export function putText(text: string | Uint8Array): [number, number] {
  const bytes: unknown = typeof text === "string" ? encoder.encode(text) : text;
  if (!(bytes instanceof Uint8Array)) throw new TypeError(`expected text, not ${typeof text}`);
  const address = allocate(u8, bytes.length);
  bytesAt(address).set(bytes);
  return [address, bytes.length];
}

/** The one result that a function gives through a pointer. */
export function get<T>(type: Type<T>, fill: (result: number) => void): T {
  const address = allocate(type);
  fill(address);
  return type.read(address);
}

/** A handle that a function makes. It is freed even if it came with a limit. */
export function own(free: (handle: number) => void, make: (result: number) => void): number {
  const address = allocate(u32);
  cleanups.push(() => free(u32.read(address)));
  make(address);
  return u32.read(address);
}

type Fill = (buffer: number, capacity: number, count: number) => void;

/** A list that outgrows `room` costs a second call. */
function filled(type: Type<unknown>, fill: Fill, room: number): [number, number] {
  const count = allocate(u32);
  for (let capacity = room; ; capacity = u32.read(count) + 1) {
    const buffer = allocate(type, capacity);
    try {
      fill(buffer, capacity, count);
      return [buffer, u32.read(count)];
    } catch (error) {
      if (!(error instanceof ShortBuffer)) throw error;
    }
  }
}

export function getList<T>(type: Type<T>, fill: Fill, room = 64): T[] {
  return briefly(() => {
    const [buffer, count] = filled(type, fill, room);
    return array(type, count).read(buffer);
  });
}

export function getText(fill: Fill): string {
  return briefly(() => textAt(...filled(u8, fill, 512)));
}

export function optional(value: number | bigint): number | null {
  return Number(value) === c.CBG_NONE ? null : Number(value);
}

/** Room for bounds, which say nothing until the library fills them. */
export function newBounds(): number {
  return put(c.cbg_bounds, { lower: BigInt(c.CBG_NONE), upper: BigInt(c.CBG_NONE) });
}

export function boundsAt(address: number): Pick<Proved, "lower" | "upper"> {
  const { lower, upper } = c.cbg_bounds.read(address);
  return { lower: optional(lower), upper: optional(upper) };
}

/** If a limit stops the work, its error carries what `proved` makes of the outputs. */
export function anytime<T>(work: () => T, proved: () => Partial<Proved>): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof CombgamesError && error.isLimit) Object.assign(error, proved());
    throw error;
  }
}

const allKept: Kept[] = [];

/** The one handle of its kind that outlasts a call, since it is costly to make again. */
export class Kept {
  private key: string | null = null;
  private handle = 0;

  constructor(private readonly free: (handle: number) => void) {
    allKept.push(this);
  }

  /** The handle for this key. A callback gets one of its own, as the kept one may be in use. */
  get(key: string, make: (result: number) => void): number {
    if (running.length > 1) return own(this.free, make);
    if (key !== this.key) {
      this.forget();
      const address = allocate(u32);
      try {
        make(address);
        this.key = key;
      } finally {
        this.handle = u32.read(address);
      }
    }
    return this.handle;
  }

  forget(): void {
    if (this.handle !== 0) this.free(this.handle);
    [this.key, this.handle] = [null, 0];
  }
}

/** Frees what the package remembers: the last table of each kind, and its searches of boards. */
export function forget(): void {
  if (running.length > 0) throw new Error("forget() cannot be called from a callback");
  for (const kept of allKept) kept.forget();
}

/** The release of the C library. */
export function version(): string {
  return scoped(() => textAt(lib.cbg_version_text()));
}
