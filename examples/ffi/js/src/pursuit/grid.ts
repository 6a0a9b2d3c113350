/**
 * The classroom strategy with which two ghosts catch Pac-Man on any grid. Green steps sideways
 * towards his column, and once in it, forward. Blue does the same with rows.
 */
import * as c from "../core/bindings.js";
import { allocate, getList, put, scoped } from "../core/calls.js";
import { choose } from "../core/errors.js";
import { lib } from "../core/library.js";
import { textAt, u32 } from "../core/memory.js";
import type { Point } from "../graph/index.js";

const CORNERS = ["bottom-left", "bottom-right", "top-left", "top-right"] as const;

export type Corner = (typeof CORNERS)[number];

/** Points count from the bottom left. By default green starts bottom right, and blue top left. */
export interface Grid {
  width: number;
  height: number;
  green?: Corner;
  blue?: Corner;
}

/** A game at the end of a phase, which is a move of Pac-Man and the ghosts' reply. */
export interface Chase {
  phase: number;
  captured: boolean;
  pacman: Point | null;
  green: Point;
  blue: Point;
  /** What each ghost has just followed, "V1" to "B3"; "" if it did not move. */
  greenRule: string;
  blueRule: string;
  /** The bottom left and top right of the rectangle that Pac-Man can no longer leave. */
  rectangle: [Point, Point];
}

type Route = readonly Readonly<Point>[];

/** The grid, and the chase after a route. */
function followed(given: Grid, route: Route): [number, number] {
  const { width, height, green = "bottom-right", blue = "top-left" } = given;
  const grid = put(c.cbg_pursuit_grid, {
    width,
    height,
    green_corner: choose("a corner", green, CORNERS),
    blue_corner: choose("a corner", blue, CORNERS),
  });
  const state = allocate(c.cbg_pursuit_chase);
  lib.cbg_pursuit_grid_start(grid, state);
  for (const [x, y] of route) {
    lib.cbg_pursuit_grid_play(grid, state, put(c.cbg_pursuit_point, { x, y }), state);
  }
  return [grid, state];
}

function pointOf({ x, y }: { x: number; y: number }): Point {
  return [x, y];
}

/** The chase after Pac-Man is placed on the first point of a route, and goes along it. */
export function chase(grid: Grid, route: Route = []): Chase {
  return scoped(() => {
    const asked = followed(grid, route);
    const [low, high] = [allocate(c.cbg_pursuit_point), allocate(c.cbg_pursuit_point)];
    lib.cbg_pursuit_grid_rectangle(...asked, low, high);
    const found = c.cbg_pursuit_chase.read(asked[1]);
    return {
      phase: found.phase,
      captured: found.captured !== 0,
      pacman: found.phase > 0 ? pointOf(found.pacman) : null,
      green: pointOf(found.green),
      blue: pointOf(found.blue),
      greenRule: textAt(lib.cbg_pursuit_rule_text(found.green_rule)),
      blueRule: textAt(lib.cbg_pursuit_rule_text(found.blue_rule)),
      rectangle: [pointOf(c.cbg_pursuit_point.read(low)), pointOf(c.cbg_pursuit_point.read(high))],
    };
  });
}

/** Where Pac-Man goes in each phase after a route, to last longest. */
export function longestRoute(grid: Grid, route: Route = []): Point[] {
  return scoped(() => {
    const asked = followed(grid, route);
    const find = (...to: [number, number, number]) => {
      lib.cbg_pursuit_grid_longest_route(...asked, ...to);
    };
    return getList(c.cbg_pursuit_point, find, 2 * (grid.width + grid.height)).map(pointOf);
  });
}

/** For each vertex y * width + x, the most phases that he lasts if he goes there next; else 0. */
export function phasesLeft(grid: Grid, route: Route = []): number[] {
  return scoped(() => {
    const asked = followed(grid, route);
    const room = grid.width * grid.height;
    return getList(u32, (...list) => lib.cbg_pursuit_grid_phases_left(...asked, ...list), room);
  });
}
