/** The types of C, as they lie in the module's memory. */
import { invalid } from "./errors.js";

/** What can be written of a value. Whatever is left out stays 0. */
export type Written<T> = T extends (infer Item)[]
  ? readonly Written<Item>[]
  : T extends object
    ? { [Field in keyof T]?: Written<T[Field]> }
    : T;

export interface Type<T> {
  size: number;
  read(address: number): T;
  write(address: number, value: Written<T>): void;
}

let memory: WebAssembly.Memory;
let cached = new DataView(new ArrayBuffer(0));

export function useMemory(exported: WebAssembly.Memory): void {
  memory = exported;
}

/** A view lasts only until the memory grows, which any call may make it do. */
function view(): DataView {
  if (cached.buffer !== memory.buffer) cached = new DataView(memory.buffer);
  return cached;
}

export function bytesAt(address: number, length?: number): Uint8Array {
  return new Uint8Array(memory.buffer, address, length);
}

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** Without a length, the text ends at its NUL. */
export function textAt(address: number, length = bytesAt(address).indexOf(0)): string {
  return decoder.decode(bytesAt(address, length));
}

/** WebAssembly would round or wrap a number in silence. */
function ranged<T extends number | bigint>(least: T, most: T): (value: T, name?: string) => T {
  return (value, name) => {
    const isWhole = typeof least === "bigint" ? typeof value === "bigint" : Number.isInteger(value);
    if (isWhole && value >= least && value <= most) return value;
    const given: unknown = value;
    const shown = typeof given === "string" ? `the text '${given}'` : String(given);
    const range = `from ${String(least)} to ${String(most)}`;
    throw invalid(`${name ? `${name}: ` : ""}${shown} is not a whole number ${range}`);
  };
}

export const inRange = {
  u8: ranged<number>(0, 255),
  u32: ranged<number>(0, 2 ** 32 - 1),
  i32: ranged<number>(-(2 ** 31), 2 ** 31 - 1),
  u64: ranged<bigint>(0n, 2n ** 64n - 1n),
  i64: ranged<bigint>(-(2n ** 63n), 2n ** 63n - 1n),
};

/** A number is taken wherever a BigInt is wanted, for as long as it is exact. */
export function toBigInt(value: number | bigint): bigint {
  if (typeof value === "bigint" || Number.isSafeInteger(value)) return BigInt(value);
  throw invalid(`${String(value)} is not an exact whole number; from 2^53 on, use a BigInt`);
}

export const u8: Type<number> = {
  size: 1,
  read: (address) => view().getUint8(address),
  write: (address, value) => view().setUint8(address, inRange.u8(value)),
};

export const u32: Type<number> = {
  size: 4,
  read: (address) => view().getUint32(address, true),
  write: (address, value) => view().setUint32(address, inRange.u32(value), true),
};

export const i32: Type<number> = {
  size: 4,
  read: (address) => view().getInt32(address, true),
  write: (address, value) => view().setInt32(address, inRange.i32(value), true),
};

export const u64: Type<bigint> = {
  size: 8,
  read: (address) => view().getBigUint64(address, true),
  write: (address, value) => view().setBigUint64(address, inRange.u64(value), true),
};

export const i64: Type<bigint> = {
  size: 8,
  read: (address) => view().getBigInt64(address, true),
  write: (address, value) => view().setBigInt64(address, inRange.i64(value), true),
};

export const f64: Type<number> = {
  size: 8,
  read: (address) => view().getFloat64(address, true),
  write: (address, value) => view().setFloat64(address, value, true),
};

export function array<T>(item: Type<T>, length: number): Type<T[]> {
  return {
    size: item.size * length,
    read: (address) => Array.from({ length }, (_, index) => item.read(address + index * item.size)),
    write(address, values) {
      if (values.length > length)
        throw invalid(`${values.length} items, but the most is ${length}`);
      let next = address;
      for (const value of values) {
        item.write(next, value);
        next += item.size;
      }
    },
  };
}

/** `fields` has the offset and the type of each. */
export function struct<T extends object>(
  size: number,
  fields: { [Field in keyof T]: [number, Type<T[Field]>] },
): Type<T> {
  const listed = Object.entries<[number, Type<unknown>]>(fields);
  return {
    size,
    read(address) {
      const value: Record<string, unknown> = {};
      for (const [name, [offset, type]] of listed) value[name] = type.read(address + offset);
      return value as T;
    },
    write(address, value) {
      const given = value as Record<string, unknown>;
      for (const [name, [offset, type]] of listed) {
        if (name in given) type.write(address + offset, given[name]);
      }
    },
  };
}

export type ValueOf<Of> = Of extends Type<infer T> ? T : never;
