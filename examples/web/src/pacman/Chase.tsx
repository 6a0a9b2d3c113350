/** The stage of a game in progress. */
import { pursuit, type Remote } from "combgames";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { Action } from "../shell/controls.js";
import type { ViewProps } from "../shell/game.js";
import { lookUp, useWords } from "../shell/language.js";
import { Layout, Working } from "../shell/Layout.js";
import type { Point } from "../shell/Spots.js";
import { usePassing, useReply, useTask, valueOf } from "../shell/tasks.js";
import { words as common } from "../shell/words.js";
import { Dots, Ghost, type Lasting, LastingMap, PacMan, Scenery } from "./drawing.js";
import { type Keys, PointBoard } from "./PointBoard.js";
import { type Arena, type Play, playOf, type State, vertexAt } from "./state.js";
import { words } from "./words.js";

const COLOURS = [
  "#ff7a70",
  "#5fe0f0",
  "#ffb3e0",
  "#ffb14e",
  "#b9a3ff",
  "#8ee08a",
  "#e6e6e6",
  "#d9c27a",
];
const GREEN_AND_BLUE = ["#6fe08a", "#7ab8ff"];

async function hintOf(remote: Remote, { game, position, strategy }: Play) {
  if (strategy) {
    const route = await remote.pursuit.longestRoute(strategy.grid, strategy.route);
    return {
      move: route.slice(0, 1).map((to) => vertexAt(strategy.grid, to)),
      turns: route.length,
    };
  }
  const move = (await remote.pursuit.bestMove(game, position)) as number[];
  return { move, turns: await remote.pursuit.turnsLeft(game, position) };
}

async function lastingOf(remote: Remote, { game, position, strategy }: Play): Promise<Lasting> {
  if (strategy === null) return remote.pursuit.turnsFrom(game, position.cops);
  const phases = await remote.pursuit.phasesLeft(strategy.grid, strategy.route);
  return phases.map((each) => each || undefined);
}

/** The moves that are left after going back to a person's last turn, or null if there was none. */
function undone({ mode, moves }: State): number[][] | null {
  const last = moves.length - 1;
  const wasComputer = mode === (last % 2 === 0 ? "pacman" : "ghosts");
  const length = wasComputer ? last - 1 : last;
  return length < 0 ? null : moves.slice(0, length);
}

interface Props extends ViewProps<State> {
  arena: Arena;
  showsMap: boolean;
  children: ComponentChildren;
}

export function Chase({ state, setState, arena, showsMap, children }: Props) {
  const [say, shared] = [useWords(words), useWords(common)];
  const play = useMemo(() => playOf(state, arena), [state]);
  const legal = useMemo(() => pursuit.moves(play.game, play.position), [play]);
  const scenery = useMemo(() => <Scenery arena={arena} />, [arena]);
  /** Where the ghosts go who have been moved so far in this turn. */
  const [pending, setPending] = usePassing<number[]>(state, []);
  const [refused, setRefused] = usePassing<"over" | "wait" | "tooFar" | null>(state, null);
  const [wantsHint, setWantsHint] = usePassing(state, false);

  const { game, position, turns, strategy } = play;
  const { stage, robber } = position;
  const [isOver, isGhosts] = [stage === "captured", stage.endsWith("cops")];
  const isHuman = !isOver && state.mode !== (isGhosts ? "pacman" : "ghosts");
  const move = (to: number[]) => setState({ ...state, moves: [...state.moves, to] });

  const reply = useTask(!isOver && !isHuman && [state], (remote) => {
    return remote.pursuit.bestMove(game, position) as Promise<number[]>;
  });
  useReply(reply, true, state.moves.length === 0, move);
  const hintTask = useTask(wantsHint && [state], (remote) => hintOf(remote, play));
  const isMapped = showsMap && !isOver && stage !== "place-cops";
  const mapTask = useTask(isMapped && [state], (remote) => lastingOf(remote, play));
  const [hint, lasting] = [valueOf(hintTask), valueOf(mapTask)];

  const targets = isHuman ? (legal[pending.length] ?? []) : [];
  const mover = isGhosts ? position.cops[pending.length] : robber;
  const ghosts = [...pending, ...position.cops.slice(pending.length)].filter((at) => at !== null);
  const pointOf = (vertex: number): Point => arena.points[vertex] ?? [0, 0];
  const nameOf = (ghost: number) => (strategy && say.greenAndBlue[ghost]) ?? String(ghost + 1);

  function pick(vertex: number): void {
    const isLegal = targets.includes(vertex);
    setRefused(isLegal ? null : isOver ? "over" : isHuman ? "tooFar" : "wait");
    if (isLegal && pending.length + 1 < legal.length) setPending([...pending, vertex]);
    else if (isLegal) move([...pending, vertex]);
  }

  function describe(vertex: number): string {
    const here = ghosts.flatMap((at, ghost) => (at === vertex ? [say.ghost(nameOf(ghost))] : []));
    const others = ghosts.map(
      (at, ghost) => `${say.ghost(nameOf(ghost))} ${arena.labels[at] ?? ""}`,
    );
    const pieces = vertex === robber ? [say.pacMan, ...others] : here;
    return [arena.labels[vertex], ...pieces].join(", ");
  }

  function status(): string {
    if (isOver) return say.caught(turns);
    if (!isHuman) return shared.thinking;
    if (isGhosts)
      return (stage === "place-cops" ? say.placeGhost : say.moveGhost)(pending.length + 1);
    return stage === "place-robber" ? say.placePacMan : say.movePacMan(turns);
  }

  function remark(): string | undefined {
    if (hint) return say.hint(hint.move.map((to) => arena.labels[to]).join(", "), hint.turns);
    if (strategy === null) return undefined;
    const { greenRule, blueRule } = strategy.chase;
    const followed = [lookUp(say.green, greenRule), lookUp(say.blue, blueRule)];
    return followed.join(" ").trim() || say.rectangle;
  }

  function keys(): Keys {
    if (mover === undefined || mover === null) {
      return arena.hasCells ? { mode: "roam" } : { mode: "cycle", among: targets };
    }
    return arena.hasWalls ? { mode: "step" } : { mode: "cycle", among: targets };
  }

  const before = undone(state);
  const robberMoves = strategy ? state.moves : state.moves.filter((_, at) => at % 2 === 1);
  const cameFrom = robberMoves.findLast(([at]) => at !== robber)?.[0];
  const [low, high] = strategy?.chase.rectangle ?? [];
  const hinted = hint?.move[pending.length];

  return (
    <Layout
      status={status()}
      isOver={isOver}
      refusal={refused && (refused === "wait" ? shared.wait : say[refused])}
      remark={
        <>
          {remark()}
          <Working task={reply} onPlayAsTwo={() => setState({ ...state, mode: "both" })} />
          {isHuman && <Working task={hintTask.state === "idle" ? mapTask : hintTask} />}
        </>
      }
      board={
        <PointBoard
          label={say.board}
          points={arena.points}
          extent={arena.extent}
          keys={keys()}
          home={mover ?? robber ?? 0}
          turn={`${state.moves.length} ${pending.length}`}
          describe={describe}
          onPick={pick}
        >
          {low && high && (
            <rect
              class="rectangle"
              x={low[0] - 0.5}
              y={arena.extent[1] - high[1] - 1.5}
              width={high[0] - low[0] + 1}
              height={high[1] - low[1] + 1}
              rx="0.2"
            />
          )}
          {scenery}
          {stage.startsWith("move") &&
            targets.map((to) => (
              <circle key={to} class="target" cx={pointOf(to)[0]} cy={pointOf(to)[1]} r="0.4" />
            ))}
          {hinted !== undefined && <Dots class="hinted" points={[pointOf(hinted)]} />}
          {robber !== null && (
            <PacMan at={pointOf(robber)} from={pointOf(cameFrom ?? robber)} isCaught={isOver} />
          )}
          {lasting && <LastingMap points={arena.points} lasting={lasting} robber={robber} />}
          {ghosts.map((at, ghost) => (
            <Ghost
              key={ghost}
              at={pointOf(at)}
              shift={
                0.14 * [robber, ...ghosts.slice(0, ghost)].filter((other) => other === at).length
              }
              colour={(strategy ? GREEN_AND_BLUE : COLOURS)[ghost] ?? "#fff"}
              name={nameOf(ghost)}
            />
          ))}
        </PointBoard>
      }
      actions={
        <>
          <Action
            when={pending.length > 0 || before !== null}
            onClick={() =>
              setState({ ...state, moves: (pending.length === 0 && before) || state.moves })
            }
          >
            {shared.undo}
          </Action>
          <Action
            when={isHuman}
            onClick={() => {
              setRefused(null);
              setPending([]);
              setWantsHint(true);
            }}
          >
            {shared.hint}
          </Action>
          <Action onClick={() => setState({ ...state, moves: [] })}>{shared.restart}</Action>
        </>
      }
    >
      {children}
    </Layout>
  );
}
