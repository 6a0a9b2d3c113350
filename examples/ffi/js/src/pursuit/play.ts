/** Playing move by move, by the rules alone or with perfect play. */
import * as c from "../core/bindings.js";
import { briefly, get, getList, getText, Kept, optional, put, putAll } from "../core/calls.js";
import { scoped } from "../core/calls.js";
import { choose, CombgamesError, invalid, itemOf } from "../core/errors.js";
import { lib } from "../core/library.js";
import { i64, u32 } from "../core/memory.js";
import { graphOf, type GraphSource } from "../graph/source.js";
import { type Options, optionsOf } from "./rules.js";

const STAGES = ["place-cops", "place-robber", "move-cops", "move-robber", "captured"] as const;

export interface Game extends Options {
  graph: GraphSource;
  cops: number;
}

/** A moment of a game. Pieces are missing until they are placed, and an attacked cop is null. */
export interface Position {
  stage: (typeof STAGES)[number];
  cops: (number | null)[];
  robber: number | null;
}

/** Where each cop goes, or where the robber goes as a list of one. To stay is to go nowhere new. */
type Move = readonly (number | null)[];

function packedVertices(vertices: Move): number[] {
  return vertices.map((vertex) => vertex ?? c.CBG_PURSUIT_REMOVED);
}

function packed(game: Game, { stage, cops, robber }: Position): number {
  if (stage !== "place-cops" && cops.length !== game.cops) {
    throw invalid(`the game has ${game.cops} cop(s), but the position ${cops.length}`);
  }
  if (robber === null && !stage.startsWith("place")) throw invalid("the robber has no vertex");
  return put(c.cbg_pursuit_position, {
    stage: choose("a stage", stage, STAGES),
    robber: robber ?? 0,
    cops: packedVertices(cops),
  });
}

function movers(game: Game, position: Position): number {
  return position.stage.endsWith("cops") ? game.cops : 1;
}

/** The position before anyone is placed. */
export function start(): Position {
  return { stage: "place-cops", cops: [], robber: null };
}

/** For each piece whose turn it is, the vertices where it may go. */
export function moves(game: Game, position: Position): number[][] {
  return scoped(() => {
    const asked = [graphOf(game.graph), game.cops, packed(game, position)] as const;
    const options = optionsOf(game, "graph", "cops");
    if (position.stage === "captured") return [];
    if (position.stage.endsWith("robber")) {
      return [getList(u32, (...list) => lib.cbg_pursuit_robber_moves(...asked, options, ...list))];
    }
    return Array.from({ length: game.cops }, (_, cop) =>
      getList(u32, (...list) => lib.cbg_pursuit_cop_moves(...asked, cop, options, ...list)),
    );
  });
}

/** The position after one move or several. Each lists where every piece of its side goes. */
export function play(game: Game, position: Position, ...played: Move[]): Position {
  return scoped(() => {
    const [graph, options] = [graphOf(game.graph), optionsOf(game, "graph", "cops")];
    return played.reduce((before, move) => {
      if (before.stage !== "captured" && move.length !== movers(game, before)) {
        const message = `this move is a list of ${movers(game, before)} vertices`;
        throw new CombgamesError("illegal-move", message);
      }
      const { stage, cops, robber } = get(c.cbg_pursuit_position, (result) => {
        const to = put(c.cbg_pursuit_move, { to: packedVertices(move) });
        lib.cbg_pursuit_play(graph, game.cops, packed(game, before), to, options, result);
      });
      return {
        stage: itemOf(STAGES, stage),
        cops: cops.slice(0, game.cops).map((cop) => (cop === c.CBG_PURSUIT_REMOVED ? null : cop)),
        robber: stage === c.CBG_PURSUIT_PLACE_ROBBER ? null : robber,
      };
    }, position);
  });
}

const lastTable = new Kept((table) => lib.cbg_pursuit_table_free(table));

function tableOf(game: Game, graph = graphOf(game.graph)): number {
  return lastTable.get(JSON.stringify([game.graph, game.cops, game.rules]), (result) => {
    lib.cbg_pursuit_table_new(graph, game.cops, optionsOf(game, "graph", "cops"), result);
  });
}

function turnsIn(table: number, position: number): number | null {
  return optional(get(i64, (result) => lib.cbg_pursuit_table_turns_left(table, position, result)));
}

/**
 * The cops' turns until the capture with best play, or null if the robber escapes.
 *
 * This and the next two solve the whole game, and remember the last one that they solved.
 */
export function turnsLeft(game: Game, position: Position): number | null {
  return scoped(() => turnsIn(tableOf(game), packed(game, position)));
}

/** For each vertex, the turns left if the robber is there and these cops are to move. */
export function turnsFrom(game: Game, cops: Position["cops"]): (number | null)[] {
  return scoped(() => {
    const graph = graphOf(game.graph);
    const table = tableOf(game, graph);
    return Array.from({ length: lib.cbg_graph_vertex_count(graph) }, (_, robber) =>
      briefly(() => turnsIn(table, packed(game, { stage: "move-cops", cops, robber }))),
    );
  });
}

/** A best move for the side whose turn it is, as play() takes it. */
export function bestMove(game: Game, position: Position): (number | null)[] {
  return scoped(() => {
    const { to } = get(c.cbg_pursuit_move, (result) => {
      lib.cbg_pursuit_table_best_move(tableOf(game), packed(game, position), result);
    });
    const isRemoved = (cop: number) =>
      position.stage === "move-cops" && position.cops[cop] === null;
    return to.slice(0, movers(game, position)).map((vertex, at) => (isRemoved(at) ? null : vertex));
  });
}

/** Draws a graph as SVG, with any cops as ghosts and the robber as Pac-Man. */
export function svg(graph: GraphSource, { cops = [], robber }: Partial<Position> = {}): string {
  return scoped(() => {
    const marksOf = (kind: number, vertices: Move) =>
      vertices.flatMap((vertex) => (vertex === null ? [] : [{ kind, vertex }]));
    const marks = putAll(c.cbg_pursuit_mark, [
      ...marksOf(c.CBG_PURSUIT_MARK_COP, cops),
      ...marksOf(c.CBG_PURSUIT_MARK_ROBBER, [robber ?? null]),
    ]);
    const handle = graphOf(graph);
    return getText((...text) => lib.cbg_pursuit_format_svg(handle, ...marks, ...text));
  });
}
