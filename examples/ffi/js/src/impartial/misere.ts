/** The structure behind misère play. */
import { allocate, get, getList, getText, optional, own, scoped } from "../core/calls.js";
import { lib } from "../core/library.js";
import { array, toBigInt, u32, u64 } from "../core/memory.js";
import { rulesOf, sumOf } from "./position.js";

/** A class is a word such as "ab^2". A sum is losing when its heaps' classes multiply to one. */
export interface Quotient {
  order: number;
  /** The generators and relations. */
  presentation: string;
  losing: string[];
  /** The class of each heap from 0, up to the end of the first period if there is one. */
  classes: string[];
  preperiod: number | null;
  period: number | null;
}

/** The misère quotient of a one-heap game, for heaps to `upto`, or all if it proves a period. */
export function quotient(game: string, upto = 1000): Quotient {
  return scoped(() => {
    const found = own(lib.cbg_impartial_quotient_free, (result) => {
      lib.cbg_impartial_quotient_new(rulesOf(game), toBigInt(upto), result);
    });
    const spell = (number: number) =>
      getText((...text) => lib.cbg_impartial_quotient_format_class(found, number, ...text));
    const preperiod = optional(lib.cbg_impartial_quotient_preperiod(found));
    const period = optional(lib.cbg_impartial_quotient_period(found));
    const last = Number(lib.cbg_impartial_quotient_last(found));
    const count = preperiod !== null && period !== null ? preperiod + period : last + 1;
    const classes = get(array(u32, count), (result) => {
      lib.cbg_impartial_quotient_classes(found, 0n, count, result);
    });
    return {
      order: lib.cbg_impartial_quotient_order(found),
      presentation: getText((...text) => lib.cbg_impartial_quotient_format(found, ...text)),
      losing: getList(u32, (...to) => lib.cbg_impartial_quotient_losing(found, ...to)).map(spell),
      classes: classes.map(spell),
      preperiod,
      period,
    };
  });
}

/** Conway's genus: the Grundy value, and the misère values with 0, 1, 2... Nim heaps of 2. */
export function genus(position: string): { grundy: bigint; exponents: bigint[] } {
  return scoped(() => {
    const [sum, grundy] = [sumOf(position), allocate(u64)];
    const exponents = getList(u64, (...list) => lib.cbg_impartial_genus(...sum, grundy, ...list));
    return { grundy: u64.read(grundy), exponents };
  });
}
