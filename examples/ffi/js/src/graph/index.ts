/** Reading, placing and writing graphs. */
import * as c from "../core/bindings.js";
import { allocate, getList, getText, scoped } from "../core/calls.js";
import { choose } from "../core/errors.js";
import { lib } from "../core/library.js";
import { textAt, u32 } from "../core/memory.js";
import { graphOf, type GraphSource } from "./source.js";

export type { Edges, GraphSource, Text } from "./source.js";

export type Point = [x: number, y: number];

/** A graph as plain data. Every function that takes a graph takes this. */
export interface Graph {
  vertexCount: number;
  directed: boolean;
  labels: string[];
  edges: [number, number][];
  /** The cell of each vertex of a grid, chess graph or maze, from the bottom left; else null. */
  cells: Point[] | null;
  /** What was dropped or assumed in reading it. */
  warnings: string[];
}

function edgesOf(graph: number, vertices: number[]): [number, number][] {
  const directed = lib.cbg_graph_is_directed(graph);
  return vertices.flatMap((from) =>
    getList(u32, (...list) => lib.cbg_graph_neighbours(graph, from, ...list))
      .filter((to) => directed || from < to)
      .map((to): [number, number] => [from, to]),
  );
}

function cellsOf(graph: number, vertices: number[]): Point[] | null {
  if (!lib.cbg_graph_has_coordinates(graph)) return null;
  const [x, y] = [allocate(u32), allocate(u32)];
  return vertices.map((vertex) => {
    lib.cbg_graph_coordinates(graph, vertex, x, y);
    return [u32.read(x), u32.read(y)];
  });
}

export function read(source: GraphSource): Graph {
  return scoped(() => {
    const graph = graphOf(source);
    const vertices = Array.from({ length: lib.cbg_graph_vertex_count(graph) }, (_, at) => at);
    const warnings: string[] = [];
    for (let text; (text = lib.cbg_graph_warning(graph, warnings.length));) {
      warnings.push(textAt(text));
    }
    return {
      vertexCount: vertices.length,
      directed: lib.cbg_graph_is_directed(graph) !== 0,
      labels: vertices.map((at) => getText((...text) => lib.cbg_graph_label(graph, at, ...text))),
      edges: edgesOf(graph, vertices),
      cells: cellsOf(graph, vertices),
      warnings,
    };
  });
}

/** How large a graph is, without the cost of bringing it into JavaScript. */
export function size(source: GraphSource): { vertexCount: number; edgeCount: number } {
  return scoped(() => {
    const graph = graphOf(source);
    return {
      vertexCount: lib.cbg_graph_vertex_count(graph),
      edgeCount: lib.cbg_graph_edge_count(graph),
    };
  });
}

/** Where each vertex goes in a picture, with y upwards. No two are less than 1 apart. */
export function layout(source: GraphSource): Point[] {
  return scoped(() => {
    const graph = graphOf(source);
    const room = lib.cbg_graph_vertex_count(graph);
    const points = getList(c.cbg_graph_point, (...to) => lib.cbg_graph_layout(graph, ...to), room);
    return points.map(({ x, y }) => [x, y]);
  });
}

const CODES = ["graph6", "sparse6", "digraph6"] as const;

/** Writes a graph in one of nauty's codes. */
export function format(source: GraphSource, code: (typeof CODES)[number] = "graph6"): string {
  return scoped(() => {
    choose("a format to write", code, CODES);
    const graph = graphOf(source);
    return getText((...text) => lib[`cbg_graph_format_${code}`](graph, ...text));
  });
}
