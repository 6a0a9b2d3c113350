/** A board from the contents of a graph file. */
import type { graph, Remote } from "combgames";
import { type BoardOf, checkSize } from "./state.js";

function quoted(value: string | null): string {
  const oneLine = (value ?? "").replace(/\s+/g, " ");
  return `"${oneLine.replaceAll("&", "&amp;").replaceAll('"', "&quot;")}"`;
}

/**
 * The library reads no XML, so GraphML is rewritten as GML. igraph, Gephi and yEd number their
 * nodes, and keep the real names in the data "label" or "name", or in a NodeLabel.
 */
function gmlOf(xml: string): string {
  if (xml.includes("<!ENTITY")) throw new Error("the XML declares an entity, which is not read");
  const root = new DOMParser().parseFromString(xml.trimStart(), "application/xml").documentElement;
  const all = (name: string, within = root) => [...within.getElementsByTagNameNS("*", name)];
  if (all("parsererror").length > 0) throw new Error("the XML is malformed");
  if (root.localName !== "graphml") throw new Error("this is XML, but not GraphML");
  if (all("hyperedge").length + all("locator").length > 0) {
    throw new Error("hypergraphs, and graphs in other files, are not read");
  }
  const keys = all("key").filter((key) =>
    /^(label|name)$/i.test(key.getAttribute("attr.name") ?? ""),
  );
  const isName = (data: Element) => keys.some((key) => key.id === data.getAttribute("key"));
  const graphs = all("graph").filter((each) => each.parentElement === root);
  const written = graphs.map((each) => {
    const nodes = all("node", each as HTMLElement).map((node) => {
      const name = [...node.children].find(isName) ?? all("NodeLabel", node as HTMLElement)[0];
      const label = name && /^[n:\d]*$/.test(node.id) ? `label ${quoted(name.textContent)}` : "";
      return `node[id ${quoted(node.id)} ${label}]`;
    });
    const edges = all("edge", each as HTMLElement).map((edge) => {
      const usual = edge.parentElement?.getAttribute("edgedefault") === "directed";
      const isArc = ["true", "1"].includes(edge.getAttribute("directed") ?? String(usual));
      const [source, target] = [edge.getAttribute("source"), edge.getAttribute("target")];
      return `edge[source ${quoted(source)} target ${quoted(target)} directed ${Number(isArc)}]`;
    });
    return ["graph[", ...nodes, ...edges, "]"].join("\n");
  });
  return written.join("\n");
}

export interface Opened {
  board: BoardOf<"file">;
  warnings: string[];
}

export async function openGraph(remote: Remote, given: graph.Text): Promise<Opened> {
  const text = typeof given.text === "string" ? given.text : new TextDecoder().decode(given.text);
  const isXml = /^\s*(<\?xml|<graphml|<!DOCTYPE graphml|<!--\s)/.test(text);
  const source: graph.Text = isXml ? { ...given, text: gmlOf(text), format: "gml" } : given;
  checkSize(await remote.graph.size(source));
  const { labels, edges, directed, cells, warnings } = await remote.graph.read(source);
  const places = await remote.graph.layout(source);
  const board: Opened["board"] = {
    kind: "file",
    shape: cells ? "maze" : directed ? "arcs" : "edges",
    labels: cells?.map(([x, y]) => `(${x},${y})`) ?? labels,
    points: places.map(([x, y]) => [Math.round(100 * x), Math.round(100 * y)]),
    edges,
  };
  return { board, warnings };
}
