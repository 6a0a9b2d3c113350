/** A game of Pac-Man as it is stored, and all that the library makes of it. */
import { CombgamesError, graph, pursuit } from "combgames";
import { list, oneOf, pair, record, text, whole } from "../shell/shape.js";
import type { Point } from "../shell/Spots.js";

/** The page draws every vertex, and no more can be drawn without a pause. */
export const MOST_SIDE = 100;
export const MOST_VERTICES = MOST_SIDE * MOST_SIDE;
export const MOST_EDGES = 40000;
export const MOST_GHOSTS = 8;

/** The columns and rows of the dotted paper on which a graph is drawn. */
export const PAPER: Point = [11, 8];

const vertex = whole(0, MOST_VERTICES - 1);
const edges = list(pair(vertex), MOST_EDGES);

const BOARDS = {
  /** A wall is the cell row * width + column, from the top left. */
  grid: record({
    kind: oneOf("grid"),
    width: whole(1, MOST_SIDE),
    height: whole(1, MOST_SIDE),
    walls: list(vertex, MOST_VERTICES),
  }),
  named: record({ kind: oneOf("named"), name: text(60) }),
  /** A point is a dot of the paper, counted in the same way. */
  drawn: record({
    kind: oneOf("drawn"),
    points: list(whole(0, PAPER[0] * PAPER[1] - 1), PAPER[0] * PAPER[1]),
    edges,
  }),
  /** Points are in hundredths, with y upwards. */
  file: record({
    kind: oneOf("file"),
    shape: oneOf("edges", "arcs", "maze"),
    labels: list(text(1023), MOST_VERTICES),
    points: list(pair(whole(0, 1e9)), MOST_VERTICES),
    edges,
  }),
};

export type Board = ReturnType<(typeof BOARDS)[keyof typeof BOARDS]>;
export type BoardOf<Kind> = Extract<Board, { kind: Kind }>;

function board(value: unknown): Board {
  const { kind } = record({ kind: oneOf("grid", "named", "drawn", "file") })(value);
  return BOARDS[kind](value);
}

/** `mode` is the side that a person plays. Against the strategy, the moves are Pac-Man's alone. */
const shape = record({
  board,
  ghosts: whole(1, MOST_GHOSTS),
  mode: oneOf("pacman", "ghosts", "both", "strategy"),
  moves: list(list(vertex, MOST_GHOSTS), 20000),
});

export type State = ReturnType<typeof shape>;

/** A board, ready to be played on and drawn. */
export interface Arena {
  source: graph.GraphSource;
  labels: string[];
  edges: [number, number][];
  isDirected: boolean;
  points: Point[];
  /** The width and height that the points lie in. */
  extent: Point;
  /** Whether the points are cells, and whether the cells between them are walls. */
  hasCells: boolean;
  hasWalls: boolean;
}

export class HugeGraph extends Error {}

export function checkSize({ vertexCount, edgeCount }: ReturnType<typeof graph.size>): void {
  if (vertexCount > MOST_VERTICES || edgeCount > MOST_EDGES) throw new HugeGraph();
  if (vertexCount === 0) throw new CombgamesError("invalid-argument", "the graph has no vertex");
}

export function cellsOf(width: number, height: number): Point[] {
  return Array.from({ length: width * height }, (_, at) => [at % width, Math.floor(at / width)]);
}

export function isPlainGrid(given: Board): given is BoardOf<"grid"> {
  return given.kind === "grid" && given.walls.length === 0;
}

function sourceOf(given: Board): graph.GraphSource {
  if (given.kind === "named") return given.name;
  if (given.kind !== "grid") {
    const directed = given.kind === "file" && given.shape === "arcs";
    return { edges: given.edges, vertexCount: given.points.length, directed };
  }
  const { width, height } = given;
  if (given.walls.length === 0) return `grid:${width}x${height}`;
  const walls = new Set(given.walls);
  const cells = cellsOf(width, height).map(([x], at) => {
    return (walls.has(at) ? "#" : ".") + (x === width - 1 ? "\n" : "");
  });
  return { text: cells.join(""), format: "maze" };
}

/** With y upwards, as the library has it. */
function placesOf(given: Board, source: graph.GraphSource): Point[] {
  if (given.kind === "file") return given.points.map(([x, y]) => [x / 100, y / 100]);
  if (given.kind !== "drawn") return graph.layout(source);
  return given.points.map((at) => [at % PAPER[0], -Math.floor(at / PAPER[0])]);
}

export function arenaOf(given: Board): Arena {
  const source = sourceOf(given);
  checkSize(graph.size(source));
  const [read, places] = [graph.read(source), placesOf(given, source)];
  const [xs, ys] = [places.map(([x]) => x), places.map(([, y]) => y)];
  const [left, bottom, right, top] =
    given.kind === "grid"
      ? [0, 0, given.width - 1, given.height - 1]
      : [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
  const isMaze = given.kind === "file" && given.shape === "maze";
  const labels = read.cells?.map(([x, y]) => `(${x},${y})`) ?? read.labels;
  return {
    source,
    labels: given.kind === "file" ? labels.map((own, at) => given.labels[at] ?? own) : labels,
    edges: read.edges,
    isDirected: read.directed,
    points: places.map(([x, y]) => [x - left, top - y]),
    extent: [right - left + 1, top - bottom + 1],
    hasCells: isMaze || read.cells !== null,
    hasWalls:
      given.kind === "grid" || (isMaze && (right - left) * (top - bottom) < 4 * MOST_VERTICES),
  };
}

export interface Play {
  game: pursuit.Game;
  position: pursuit.Position;
  /** The ghosts' turns so far. */
  turns: number;
  /** Only against the strategy. */
  strategy: { grid: pursuit.Grid; route: Point[]; chase: pursuit.Chase } | null;
}

export function playOf({ board: given, ghosts, mode, moves }: State, { source }: Arena): Play {
  if (mode !== "strategy") {
    const game = { graph: source, cops: ghosts };
    const position = pursuit.play(game, pursuit.start(), ...moves);
    return {
      game,
      position,
      turns: Math.max(Math.floor((moves.length - 1) / 2), 0),
      strategy: null,
    };
  }
  if (!isPlainGrid(given)) throw new Error("the strategy is for a grid without walls");
  const grid = { width: given.width, height: given.height };
  const route = moves.flat().map((at): Point => [at % grid.width, Math.floor(at / grid.width)]);
  const chase = pursuit.chase(grid, route);
  const position: pursuit.Position = {
    stage: chase.captured ? "captured" : chase.pacman ? "move-robber" : "place-robber",
    cops: [vertexAt(grid, chase.green), vertexAt(grid, chase.blue)],
    robber: chase.pacman && vertexAt(grid, chase.pacman),
  };
  const game = { graph: source, cops: 2 };
  return { game, position, turns: chase.phase, strategy: { grid, route, chase } };
}

export function vertexAt({ width }: pursuit.Grid, [x, y]: Point): number {
  return y * width + x;
}

export function restore(stored: unknown): State {
  const state = shape(stored);
  playOf(state, arenaOf(state.board));
  return state;
}

/** A new game on a board, with the same players as far as it allows. */
export function onBoard(state: State, next: Board): State {
  const mode = state.mode === "strategy" && !isPlainGrid(next) ? "pacman" : state.mode;
  return restore({ ...state, board: next, mode, moves: [] });
}

export function firstMaze(): BoardOf<"grid"> {
  const rows = [
    "...........",
    ".##.###.##.",
    ".#.......#.",
    "...##.##...",
    ".#.......#.",
    ".##.###.##.",
    "...........",
  ];
  const walls = Array.from(rows.join("")).flatMap((cell, at) => (cell === "#" ? [at] : []));
  return { kind: "grid", width: 11, height: 7, walls };
}
