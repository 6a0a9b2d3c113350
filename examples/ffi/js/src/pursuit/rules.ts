import { own, putText } from "../core/calls.js";
import { lib } from "../core/library.js";

export interface Options {
  /**
   * A list such as "lazy,robber-speed=2", of: plain, lazy, cop-speed=S, robber-speed=S or inf,
   * radius=D, attack, surround, restless, active, fully-active, zombie and lazy-zombie.
   */
  rules?: string;
}

export function optionsOf({ rules = "plain" }: Options): number {
  const options = own(lib.cbg_pursuit_options_free, lib.cbg_pursuit_options_new);
  lib.cbg_pursuit_options_set_rules(options, ...putText(rules));
  return options;
}
