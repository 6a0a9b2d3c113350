// Only compiled: the right uses of the package pass, and the wrong ones do not.
import { Background, graph, impartial, pursuit } from "combgames";

const grid: graph.Graph = graph.read("grid:3x3");
export const value: bigint | null = impartial.solve("nim@1").grundy;
export const later: Promise<pursuit.Solution> = new Background().with().pursuit.solve(grid);

// @ts-expect-error a graph is not a number
void new Background().with().pursuit.copNumber(3);
// @ts-expect-error there is no such format
graph.read({ text: "", format: "csv" });
