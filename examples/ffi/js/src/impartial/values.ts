/** Many positions at once: the sequence of a one-heap game, and the box of a position. */
import { allocate, get, optional, own, putAll, scoped } from "../core/calls.js";
import { invalid } from "../core/errors.js";
import { lib } from "../core/library.js";
import { array, toBigInt, u32, u64 } from "../core/memory.js";
import { componentOf, type Options, optionsOf, rulesOf, type Sum, sumOf } from "./position.js";

/** G(n + period) = G(n) + saltus for every n from the preperiod on. */
export interface Period {
  preperiod: number;
  period: number;
  saltus: number;
}

/** The Grundy values of the heaps from `start` to `upto`, both included. */
export function values(game: string, upto: number | bigint, start: number | bigint = 0): bigint[] {
  return scoped(() => {
    const [first, last] = [toBigInt(start), toBigInt(upto)];
    if (first > last) throw invalid(`the heaps start at ${first}, but go only up to ${last}`);
    const sequence = own(lib.cbg_impartial_sequence_free, (result) => {
      lib.cbg_impartial_sequence_new(rulesOf(game), last, result);
    });
    const count = Number(last - first) + 1;
    return get(array(u64, count), (result) => {
      lib.cbg_impartial_sequence_values(sequence, first, count, result);
    });
  });
}

/** The least period, if the values up to `upto` prove one. */
export function period(game: string, upto: number | bigint = 2 ** 20): Period | null {
  return scoped(() => {
    const sequence = own(lib.cbg_impartial_sequence_free, (result) => {
      lib.cbg_impartial_sequence_new_search(rulesOf(game), toBigInt(upto), result);
    });
    const length = optional(lib.cbg_impartial_sequence_period(sequence));
    if (length === null) return null;
    return {
      preperiod: Number(lib.cbg_impartial_sequence_preperiod(sequence)),
      period: length,
      saltus: Number(lib.cbg_impartial_sequence_saltus(sequence)),
    };
  });
}

function tableOf(sum: Sum, options: number): number {
  return own(lib.cbg_impartial_table_free, (result) => {
    lib.cbg_impartial_table_new(...sum, options, result);
  });
}

/** The Grundy values of all positions that are heap by heap no larger, in dictionary order. */
export function table(position: string, options: Options = { grundy: true }): bigint[] {
  return scoped(() => {
    const solved = tableOf(sumOf(position), optionsOf(options));
    const size = Number(lib.cbg_impartial_table_size(solved));
    return get(array(u64, size), (to) => lib.cbg_impartial_table_values(solved, 0n, size, to));
  });
}

/** The heaps of the losing positions among those, or of the first `most`. */
export function losing(position: string, options: Options & { most?: number } = {}): bigint[][] {
  return scoped(() => {
    const sum = sumOf(position);
    const solved = tableOf(sum, optionsOf(options, "most"));
    const corner = Array.from({ length: sum[1] }, (_, at) => componentOf(sum, at).heaps).flat();
    const [box, heaps] = [putAll(u64, corner), array(u64, corner.length)];
    const [cursor, index, count] = [allocate(u64), allocate(u64), allocate(u32)];
    const [found, result] = [[] as bigint[][], allocate(heaps)];
    while (found.length < (options.most ?? Infinity)) {
      lib.cbg_impartial_table_losing(solved, cursor, index, 1, count);
      if (u32.read(count) === 0) break;
      lib.cbg_impartial_box_unrank(...box, u64.read(index), result);
      found.push(heaps.read(result));
    }
    return found;
  });
}
