/** The ways to give a graph, and the library's handle for each. */
import * as c from "../core/bindings.js";
import { own, putAll, putText } from "../core/calls.js";
import { checkKeys, choose, invalid } from "../core/errors.js";
import { lib } from "../core/library.js";
import { u32 } from "../core/memory.js";

// By their numbers in C, where 0 is for detecting the format.
export const FORMATS = [
  "graph6",
  "sparse6",
  "edges",
  "adjacency",
  "matrix",
  "dimacs",
  "digraph6",
  "metis",
  "mtx",
  "gml",
  "pajek",
  "dot",
  "konect",
  "lgl",
  "maze",
] as const;

/** A graph by its edges. Vertices count from 0. */
export interface Edges {
  edges: readonly (readonly [number, number])[];
  /** Needed only if the last vertices have no edge. */
  vertexCount?: number;
  directed?: boolean;
  /** The names of the vertices in pictures and strategies. */
  labels?: readonly string[];
}

/** A graph as the contents of a file. The settings are needed only where an error asks for one. */
export interface Text {
  text: string | Uint8Array;
  format?: (typeof FORMATS)[number];
  /** Whether the first row names the columns. */
  header?: boolean;
  /** Whether to read arcs rather than edges. */
  directed?: boolean;
  /** Its extension helps to detect the format. */
  fileName?: string;
}

/** A name such as "petersen" or "grid:13x10", some edges, or the text of a file. */
export type GraphSource = string | Edges | Text;

function parse(given: Text, result: number): void {
  checkKeys(given, ["text", "format", "header", "directed", "fileName"]);
  const { text, format, header, directed, fileName } = given;
  const options = own(lib.cbg_graph_options_free, lib.cbg_graph_options_new);
  if (format !== undefined) {
    lib.cbg_graph_options_set_format(options, 1 + choose("a format", format, FORMATS));
  }
  if (header !== undefined) {
    const chosen = header ? c.CBG_GRAPH_HEADER_PRESENT : c.CBG_GRAPH_HEADER_ABSENT;
    lib.cbg_graph_options_set_header(options, chosen);
  }
  lib.cbg_graph_options_set_directed(options, directed ? 1 : 0);
  lib.cbg_graph_options_set_file_name(options, ...putText(fileName ?? ""));
  lib.cbg_graph_parse(...putText(text), options, result);
}

function build({ edges, vertexCount, directed, labels }: Edges, result: number): void {
  if (!Array.isArray(edges) || edges.some((edge) => !Array.isArray(edge) || edge.length !== 2)) {
    throw invalid("a graph is a name, { edges } with a pair of numbers for each, or { text }");
  }
  const ends = (edges as Edges["edges"]).flat();
  const [packed] = putAll(u32, ends);
  const count = vertexCount ?? labels?.length ?? ends.reduce((a, b) => Math.max(a, b + 1), 0);
  const make = directed ? lib.cbg_graph_new_directed : lib.cbg_graph_new;
  if (labels === undefined) {
    make(count, packed, edges.length, result);
  } else {
    const bare = own(lib.cbg_graph_free, (made) => make(count, packed, edges.length, made));
    lib.cbg_graph_new_labelled(bare, ...putText(labels.join("\n")), result);
  }
}

export function graphOf(source: GraphSource): number {
  return own(lib.cbg_graph_free, (result) => {
    if (typeof source === "string") lib.cbg_graph_new_named(...putText(source), result);
    else if ("text" in source) parse(source, result);
    else build(source, result);
  });
}
