import { CombgamesError, impartial, type Remote } from "combgames";
import { useMemo, useState } from "preact/hooks";
import { Action, Choice, Entry, Toggle } from "../shell/controls.js";
import { defineGame, type ViewProps } from "../shell/game.js";
import { useWords } from "../shell/language.js";
import { Card, Layout, Working } from "../shell/Layout.js";
import { classes, Spots } from "../shell/Spots.js";
import { briskly } from "../shell/storage.js";
import { usePassing, useReply, useTask, valueOf } from "../shell/tasks.js";
import { words as common } from "../shell/words.js";
import { Explanation } from "./Explanation.js";
import { allowedIn, amountsOf, nameOf, phraseOf } from "./phrases.js";
import { Cells, type Marks, Matches, type Props, Queen } from "./pictures.js";
import { type Part, pictureOf, playOf, restore, type State } from "./state.js";
import { type Words, words } from "./words.js";

const MOVES_LISTED = 60;

/** With no winning move, any of the first few will do. */
async function replyOf(remote: Remote, position: string, misere: boolean): Promise<impartial.Move> {
  const { move } = await remote.impartial.solve(position, { misere, grundy: false });
  const moves = move ? [move] : await remote.impartial.moves(position, { most: 12 });
  return moves[Math.floor(Math.random() * moves.length)] as impartial.Move;
}

async function marksOf(remote: Remote, corner: string, misere: boolean): Promise<Marks> {
  const losing = (await remote.impartial.losing(corner, { misere })).map(String);
  return { losing, values: misere ? null : await remote.impartial.table(corner) };
}

function PartView(props: Props & { misere: boolean; explains: boolean; hasMoved: boolean }) {
  const { part, misere } = props;
  const say = useWords(words);
  const picture = pictureOf(part);
  const corner = part.origin.notation;
  const marks = useTask(
    props.explains && picture === "queen" && [corner, misere],
    (remote) => marksOf(remote, corner, misere),
    { worker: "insight" },
  );
  const allowed = useMemo(() => allowedIn(say, part), [say, part.notation]);
  return (
    <div class={classes({ part: true, wide: picture === "matches", moved: props.hasMoved })}>
      {picture === "matches" && <Matches {...props} />}
      {picture === "queen" && <Queen {...props} marks={valueOf(marks)} />}
      {(picture === "chomp" || picture === "cells") && <Cells {...props} />}
      {picture === null && <code>{part.notation}</code>}
      <p>
        <b>
          {nameOf(say, part)} {part.heaps.join(", ")}
        </b>{" "}
        {allowed}
      </p>
    </div>
  );
}

/** Why the library refused a move that was made in a picture. */
function refusalOf(say: Words, part: Part, after: number[] = []): string {
  const amount = after.reduce((left, heap) => left - BigInt(heap), part.heaps[0] ?? 0n);
  const isAmountRight = pictureOf(part) === "matches" && amountsOf(part).includes(amount);
  return isAmountRight ? say.badLeftover : `${say.notAllowed} ${allowedIn(say, part)}`;
}

function View({ state, setState }: ViewProps<State>) {
  const [say, shared] = [useWords(words), useWords(common)];
  const { start, misere, human, moves } = state;
  const play = useMemo(() => playOf(state), [state]);
  const { position, parts, last, isOver } = play;
  const [explains, setExplains] = useState(false);
  const [chosen, setChosen] = usePassing<{ component: number; spot: number } | null>(state, null);
  const [refused, setRefused] = usePassing<((said: Words) => string) | "wait" | null>(state, null);
  const [wantsHint, setWantsHint] = usePassing(state, false);
  const listed = useMemo(() => impartial.moves(position, { most: MOVES_LISTED }), [position]);

  const player = moves.length % 2;
  const isHumanAt = (number: number) => human !== (number === 0 ? "second" : "first");
  const isHuman = !isOver && isHumanAt(player);
  const move = (choice: impartial.MoveChoice) =>
    setState({ ...state, moves: [...moves, impartial.play(position, choice).move.text] });

  const reply = useTask(!isOver && !isHuman && [state], (remote) =>
    replyOf(remote, position, misere),
  );
  useReply(reply, true, moves.length === 0, move);
  const hintTask = useTask(wantsHint && [state], (remote) => {
    return remote.impartial.solve(position, { misere, grundy: false });
  });
  const hint = valueOf(hintTask);

  /** Gives whether it is a person's turn, and says so if it is not. */
  function mayPlay(): boolean {
    setRefused(isHuman ? null : isOver ? (said) => said.over : "wait");
    return isHuman;
  }

  function attempt(component: number, part: Part, choice: Parameters<Props["onMove"]>[0]): void {
    setChosen(null);
    try {
      if (mayPlay()) move({ component, ...choice });
    } catch (error) {
      if (!(error instanceof CombgamesError)) throw error;
      setRefused((said) => refusalOf(said, part, choice.after));
    }
  }

  function status(): string {
    const winner = misere ? player : 1 - player;
    if (isOver && human === "both") return say.wins(winner + 1);
    if (isOver) return isHumanAt(winner) ? say.youWin : say.youLose;
    if (human === "both") return say.turnOf(player + 1);
    return isHuman ? say.yourTurn : shared.thinking;
  }

  const phrase = (each: impartial.Move) =>
    phraseOf(say, each, parts[each.component]?.hasTokens ?? false);
  function remark(): string | null {
    if (chosen) return parts[chosen.component]?.board ? say.otherSquare : say.otherEnd;
    if (hint) return hint.move ? say.hint(phrase(hint.move)) : say.noHint;
    return last && say.lastMove(phrase(last));
  }

  const undone = isHumanAt(1 - player) ? 1 : 2;
  const presets: [string, string][] = Object.entries(say.presets);
  const setStart = (text: string) =>
    setState(briskly(() => restore({ ...state, start: text, moves: [] })));

  return (
    <Layout
      status={status()}
      isOver={isOver}
      refusal={refused === "wait" ? shared.wait : refused?.(say)}
      remark={
        <>
          {remark()}
          <Working task={hintTask} />
          <Working task={reply} onPlayAsTwo={() => setState({ ...state, human: "both" })} />
        </>
      }
      board={
        <Spots label={say.table} class="felt">
          {parts.map((part, component) =>
            part.splits && part.heaps.join() === "0" && !isOver ? null : (
              <PartView
                key={component}
                {...{ part, misere, explains }}
                hasMoved={last?.component === component}
                chosen={chosen?.component === component ? chosen.spot : null}
                hint={hint?.move?.component === component ? hint.move : null}
                onChoose={(spot) =>
                  mayPlay() && setChosen(spot === null ? null : { component, spot })
                }
                onMove={(choice) => attempt(component, part, choice)}
              />
            ),
          )}
        </Spots>
      }
      below={explains && <Explanation play={play} misere={misere} />}
      actions={
        <>
          <Action
            when={moves.length >= undone}
            onClick={() => setState({ ...state, moves: moves.slice(0, -undone) })}
          >
            {shared.undo}
          </Action>
          <Action when={isHuman} onClick={() => mayPlay() && setWantsHint(true)}>
            {shared.hint}
          </Action>
          <Action onClick={() => setState({ ...state, moves: [] })}>{shared.restart}</Action>
        </>
      }
    >
      <Card title={say.game}>
        <Choice
          label={say.preset}
          value={start}
          choices={start in say.presets ? presets : [...presets, [start, say.other]]}
          onChange={setStart}
        />
        <Entry
          label={say.position}
          value={start}
          help={say.positionHelp}
          refusal={say.badPosition}
          onChange={setStart}
        />
        <Choice
          label={say.youPlay}
          value={human}
          choices={[
            ["first", say.first],
            ["second", say.second],
            ["both", shared.twoPeople],
          ]}
          onChange={(who) => setState({ ...state, human: who })}
        />
        <Toggle
          label={say.misere}
          value={misere}
          onChange={(value) => setState({ ...state, misere: value })}
        />
      </Card>
      <Card title={say.explore}>
        <Toggle label={say.explain} value={explains} onChange={setExplains} />
        <details key={start} open={parts.some((part) => pictureOf(part) === null) || undefined}>
          <summary>{say.allMoves}</summary>
          <div class="choices">
            {listed.map((each) => (
              <button key={each.text} onClick={() => mayPlay() && move(each)}>
                {parts.length > 1 && `${each.component}: `}
                {phrase(each)}
              </button>
            ))}
          </div>
          <Entry
            label={say.typeMove}
            value=""
            help={say.typeHelp}
            refusal={say.notAllowed}
            onChange={(text) => mayPlay() && briskly(() => move(text))}
          />
        </details>
      </Card>
    </Layout>
  );
}

export const heaps = defineGame<State>({
  id: "heaps",
  icon: (
    <g stroke="currentColor" stroke-linecap="round">
      <path d="M-.6-.6V.85M0-.6V.85M.6-.6V.85" stroke-width="0.16" />
      <path d="M-.6-.72v.16M0-.72v.16M.6-.72v.16" stroke-width="0.38" />
    </g>
  ),
  words,
  initial: () => ({ start: "nim@3,5,7", misere: false, human: "first", moves: [] }),
  restore,
  View,
});
