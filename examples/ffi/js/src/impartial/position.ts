/** Positions as the library holds them, and what they look like. */
import * as c from "../core/bindings.js";
import { getList, getText, Kept, optional, own, putText, scoped } from "../core/calls.js";
import { checkKeys } from "../core/errors.js";
import { lib } from "../core/library.js";
import { u32 } from "../core/memory.js";

/** The components' address, and their number. */
export type Sum = readonly [number, number];

export interface Options {
  /** Whether the player who cannot move wins. */
  misere?: boolean;
  /**
   * Asks for Grundy values whatever they cost (true), or only if they come free (false). By default
   * they are left out where they would cost far more than the outcome.
   */
  grundy?: boolean;
}

/** A place is a vertex of a graph, or the cell row * columns + column of a grid. */
export interface Board {
  /** Both are 0 for a graph. */
  rows: number;
  columns: number;
  /** The places and edges that are still in play. */
  places: number[];
  edges: [number, number][];
  /** The vertex of geography's token. */
  token: number | null;
}

export interface Component {
  /** The component as a position of its own, such as "sub:1,3@7". */
  notation: string;
  /** What comes before the "@". */
  game: string;
  /** There are none on a board. */
  heaps: bigint[];
  /** Whether its heaps count tokens, which no move adds to. */
  hasTokens: boolean;
  /** Whether a move may leave more than one part. */
  splits: boolean;
  board: Board | null;
}

export function rulesOf(game: string): number {
  return own(lib.cbg_impartial_rules_free, (result) => {
    lib.cbg_impartial_rules_parse(...putText(game), result);
  });
}

/** The empty text is the position that a game ends in when its last part is gone. */
export function sumOf(position: string): Sum {
  if (position === "") return [0, 0];
  const sum = own(lib.cbg_impartial_sum_free, (result) => {
    lib.cbg_impartial_sum_parse(...putText(position), result);
  });
  return [lib.cbg_impartial_sum_position(sum), lib.cbg_impartial_sum_size(sum)];
}

const solver = new Kept((handle) => lib.cbg_impartial_solver_free(handle));

/** `others` are the keys that the caller reads itself. */
export function optionsOf(given: Options, ...others: string[]): number {
  checkKeys(given, ["misere", "grundy", ...others]);
  const { misere, grundy } = given;
  const options = own(lib.cbg_impartial_options_free, lib.cbg_impartial_options_new);
  lib.cbg_impartial_options_set_misere(options, misere ? 1 : 0);
  if (grundy !== undefined) {
    const when = grundy ? c.CBG_IMPARTIAL_VALUES_ALWAYS : c.CBG_IMPARTIAL_VALUES_NEVER;
    lib.cbg_impartial_options_set_values(options, when);
  }
  lib.cbg_impartial_options_set_solver(options, solver.get("", lib.cbg_impartial_solver_new));
  return options;
}

/** One component of a sum. The heaps of a board are private, so it shows none. */
export function componentOf([first]: Sum, index: number) {
  const address = first + index * c.cbg_impartial_component.size;
  const { rules, heaps } = c.cbg_impartial_component.read(address);
  const traits = lib.cbg_impartial_rules_traits(rules);
  const isBoard = (traits & c.CBG_IMPARTIAL_TRAIT_BOARD) !== 0;
  const count = isBoard ? 0 : lib.cbg_impartial_rules_heap_count(rules);
  return { address, rules, traits, isBoard, heaps: heaps.slice(0, count) };
}

function boardOf(component: number, rules: number): Board {
  const ends = getList(u32, (...list) => lib.cbg_impartial_board_edges(component, ...list));
  return {
    rows: lib.cbg_impartial_board_rows(rules),
    columns: lib.cbg_impartial_board_columns(rules),
    places: getList(u32, (...list) => lib.cbg_impartial_board_places(component, ...list)),
    edges: ends.flatMap((to, at) => (at % 2 ? [[ends[at - 1], to] as [number, number]] : [])),
    token: optional(lib.cbg_impartial_board_token(component)),
  };
}

/** The games that a position is the sum of. */
export function components(position: string): Component[] {
  return scoped(() => {
    const sum = sumOf(position);
    return Array.from({ length: sum[1] }, (_, index) => {
      const { address, rules, traits, isBoard, heaps } = componentOf(sum, index);
      const notation = getText((...text) => lib.cbg_impartial_position_format(address, 1, ...text));
      return {
        notation,
        game: notation.slice(0, notation.indexOf("@")),
        heaps,
        hasTokens: (traits & c.CBG_IMPARTIAL_TRAIT_TOKENS) !== 0,
        splits: (traits & c.CBG_IMPARTIAL_TRAIT_SPLITS) !== 0,
        board: isBoard ? boardOf(address, rules) : null,
      };
    });
  });
}
