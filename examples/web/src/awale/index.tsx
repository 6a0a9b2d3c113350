import { awale as library, CombgamesError, type Remote } from "combgames";
import { useMemo, useState } from "preact/hooks";
import { Bowl, Hand } from "../seeds/Bowl.js";
import { Action, Entry, Toggle } from "../shell/controls.js";
import { defineGame, type ViewProps } from "../shell/game.js";
import { useWords } from "../shell/language.js";
import { Card, Layout, Working } from "../shell/Layout.js";
import { useFrames } from "../shell/motion.js";
import { list, record, whole } from "../shell/shape.js";
import { classes, Spots } from "../shell/Spots.js";
import { partialOf, usePassing, useTask, valueOf } from "../shell/tasks.js";
import { words as common } from "../shell/words.js";
import { words } from "./words.js";

const shape = record({ start: list(whole(0, 999), 16), moves: list(whole(0, 15), 100000) });

type State = ReturnType<typeof shape>;

interface Frame {
  seeds: number[];
  /** Where the hand is. The granary comes after the last pit. */
  at: number;
  inHand: number;
}

const MOST_ANIMATED = 100;

function total(seeds: number[]): number {
  return seeds.reduce((sum, each) => sum + each, 0);
}

function restore(stored: unknown): State {
  const state = shape(stored);
  library.play(state.start, state.moves);
  return state;
}

function framesOf(before: number[], pit: number): Frame[] {
  const path = library.sowing(before, pit);
  let seeds = before.with(pit, 0);
  const sown = path.map((at, index) => {
    seeds = seeds.map((each, other) => (other === at ? each + 1 : each));
    return { seeds, at, inHand: path.length - index - 1 };
  });
  const lifted = { seeds: before.with(pit, 0), at: pit, inHand: path.length };
  return path.length <= MOST_ANIMATED ? [lifted, ...sown] : [];
}

/** The bounds on the length of a shortest solution, which are equal if the search ends. */
async function optimumOf(remote: Remote, board: number[]) {
  try {
    const length = total(board) === 0 ? 0 : (await remote.awale.hint(board)).length;
    return { lower: length ?? 0, upper: length };
  } catch (error) {
    if (!(error instanceof CombgamesError && error.isLimit)) throw error;
    return { lower: error.lower ?? 0, upper: error.upper };
  }
}

function View({ state, setState }: ViewProps<State>) {
  const [say, shared] = [useWords(words), useWords(common)];
  const { start, moves } = state;
  const board = useMemo(() => library.play(start, moves), [state]);
  const pits = useMemo(() => library.pits(board), [board]);
  const [frame, animate] = useFrames<Frame>(state, 190);
  const [showsQuotas, setShowsQuotas] = useState(true);
  const [isRefused, setRefused] = usePassing(state, false);
  const [wantsHint, setWantsHint] = usePassing(state, false);
  const optimum = useTask([start], (remote) => optimumOf(remote, start), {
    worker: "insight",
    seconds: 8,
  });
  const hintTask = useTask(
    wantsHint && [board],
    (remote) => remote.awale.hint(board).catch(partialOf) as Promise<library.Hint>,
    { seconds: 2 },
  );

  function play(pit: number): void {
    setRefused(board[pit] === 0);
    if (board[pit] === 0) return;
    const after = { start, moves: [...moves, pit] };
    animate(after, framesOf(board, pit));
    setState(after);
  }

  const [hint, fewest] = [valueOf(hintTask), valueOf(optimum)];
  const isDone = total(board) === 0;
  const shown = frame?.seeds ?? board;
  const hand = (at: number) =>
    frame?.at === at && frame.inHand > 0 && <Hand seeds={frame.inHand} />;
  let remark = hint && say.hint(hint.move + 1, hint.length);
  if (isDone && fewest?.lower === moves.length) remark = say.perfect;
  else if (isDone && fewest?.upper && fewest.upper < moves.length)
    remark = say.shorter(fewest.upper);

  return (
    <Layout
      status={isDone ? say.done(moves.length) : say.playing(total(board))}
      isOver={isDone}
      refusal={isRefused ? say.empty : null}
      remark={remark ?? <Working task={hintTask} />}
      board={
        <Spots label={say.board} class="wood solitaire">
          <div class="pits" style={{ "--columns": Math.min(pits.length, 8) }}>
            {pits.map(({ seeds, quota, kind }, pit) => {
              const saves = showsQuotas && kind === "winning" && !frame;
              return (
                <button
                  key={pit}
                  data-spot={pit + 1}
                  class={classes({ pit: true, playable: seeds > 0, hinted: hint?.move === pit })}
                  onClick={() => play(pit)}
                >
                  <span class="unseen">
                    {say.pit(pit + 1, seeds)}
                    {saves && `, ${say.saves}`}
                  </span>
                  <span class="name" aria-hidden="true">
                    {pit + 1}
                    {saves && " ★"}
                  </span>
                  <Bowl seeds={shown[pit] ?? 0} />
                  {showsQuotas && <small>{say.quota(quota)}</small>}
                  {hand(pit)}
                </button>
              );
            })}
          </div>
          <div class="store">
            <span class="name">{say.granary}</span>
            <Bowl seeds={total(start) - total(shown) - (frame?.inHand ?? 0)} />
          </div>
        </Spots>
      }
      actions={
        <>
          <Action
            when={moves.length > 0}
            onClick={() => setState({ start, moves: moves.slice(0, -1) })}
          >
            {shared.undo}
          </Action>
          <Action
            when={!isDone}
            onClick={() => {
              setRefused(false);
              setWantsHint(true);
            }}
          >
            {shared.hint}
          </Action>
          <Action onClick={() => setState({ start, moves: [] })}>{shared.restart}</Action>
        </>
      }
    >
      <Card title={say.score}>
        <dl class="figures">
          <div>
            <dt>{say.yours}</dt>
            <dd>{moves.length}</dd>
          </div>
          <div>
            <dt>{say.fewest}</dt>
            <dd>
              {fewest === undefined && "…"}
              {fewest &&
                (fewest.lower === fewest.upper
                  ? fewest.lower
                  : say.between(fewest.lower, fewest.upper))}
            </dd>
          </div>
        </dl>
        <Working task={optimum} />
        <Toggle label={say.showQuotas} value={showsQuotas} onChange={setShowsQuotas} />
      </Card>
      <Card title={say.setUp}>
        <Entry
          label={say.seeds}
          value={start.join(", ")}
          help={say.seedsHelp}
          refusal={`${say.badBoard} ${say.seedsHelp}`}
          onChange={(text) => setState(restore({ start: library.play(text, []), moves: [] }))}
        />
      </Card>
    </Layout>
  );
}

export const awale = defineGame<State>({
  id: "awale",
  icon: (
    <>
      <circle r="0.88" fill="none" stroke="currentColor" stroke-width="0.18" />
      <path
        d="M0-.34h0M-.3.2h0M.3.2h0"
        stroke="currentColor"
        stroke-width="0.46"
        stroke-linecap="round"
      />
    </>
  ),
  words,
  initial: () => ({ start: [4, 4, 4, 4, 4, 4], moves: [] }),
  restore,
  View,
});
