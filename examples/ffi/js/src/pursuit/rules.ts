import { own, putText } from "../core/calls.js";
import { checkKeys } from "../core/errors.js";
import { lib } from "../core/library.js";

export interface Options {
  /**
   * Text such as "lazy,robber-speed=2". Its names are plain, lazy, cop-speed=S, robber-speed=S or
   * inf, radius=D, attack, surround, restless, active, fully-active, zombie and lazy-zombie.
   */
  rules?: string;
}

/** `others` are the keys that the caller reads itself. */
export function optionsOf(given: Options, ...others: string[]): number {
  checkKeys(given, ["rules", ...others]);
  const { rules = "plain" } = given;
  const options = own(lib.cbg_pursuit_options_free, lib.cbg_pursuit_options_new);
  lib.cbg_pursuit_options_set_rules(options, ...putText(rules));
  return options;
}
