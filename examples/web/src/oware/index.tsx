import { type Fault, oware as library, type Side } from "combgames";
import { useMemo } from "preact/hooks";
import { Duel, restore, type Rules, type State, useTurn } from "../duel/Duel.js";
import { words as duelWords } from "../duel/words.js";
import { Bowl, Hand } from "../seeds/Bowl.js";
import { defineGame, type ViewProps } from "../shell/game.js";
import { lookUp, useWords } from "../shell/language.js";
import { useFrames } from "../shell/motion.js";
import { classes, Spots } from "../shell/Spots.js";
import { usePassing, valueOf } from "../shell/tasks.js";
import { words as common } from "../shell/words.js";
import { words } from "./words.js";

const rules: Rules<library.Game> = {
  levels: 8,
  fileName: "oware.ogn",
  newGame: library.newGame,
  readGame: library.readGame,
  undo: library.undo,
  choose: async (remote, game, options) => (await remote.oware.bestMove(game, options)).move,
};

const HOUSES = "ABCDEFabcdef";

/** The houses in reading order, for a player on either side. */
const SEEN_FROM = { south: "fedcbaABCDEF", north: "FEDCBAabcdef" };

function View({ state, setState }: ViewProps<State>) {
  const [say, shared, { sides }] = [useWords(words), useWords(common), useWords(duelWords)];
  const game = useMemo(() => library.readGame(state.record), [state]);
  const [frame, animate] = useFrames<library.Step>(state, 200);
  const [refused, setRefused] = usePassing<Fault | "wait" | null>(state, null);
  const turn = useTurn(rules, state, game, frame === undefined, play);

  function play(house: string): void {
    const after = { ...state, record: library.play(game, house).record };
    animate(after, library.steps(game, house));
    setState(after);
  }

  function pick(house: string): void {
    const fault = turn.isHuman || turn.isOver ? library.check(game, house) : "wait";
    setRefused(fault);
    if (fault === null) play(house);
  }

  const { houses, captures } = frame ?? game;
  const [near, far]: [Side, Side] =
    state.human === "north" ? ["north", "south"] : ["south", "north"];
  const store = (side: Side, place: string) => {
    const seeds = captures[side === "south" ? 0 : 1] ?? 0;
    const isToPlay = !turn.isOver && game.side === side;
    return (
      <div class={`store ${place}`} role="img" aria-label={say.captured(sides[side], seeds)}>
        <span class="name">
          {isToPlay && "▸ "}
          {sides[side]}
        </span>
        <Bowl seeds={seeds} />
      </div>
    );
  };

  return (
    <Duel
      {...{ rules, state, setState, game, turn }}
      detail={game.ending ? `${say.endings[game.ending]} ${say.score(...game.score)}`.trim() : ""}
      refusal={
        refused === "wait"
          ? shared.wait
          : refused && (lookUp(say.faults, refused.name) ?? refused.text)
      }
      onHint={() => {
        setRefused(null);
        turn.askForHint();
      }}
    >
      <Spots label={say.board} class="wood houses">
        {store(far, "far")}
        <div class="pits" style={{ "--columns": 6 }}>
          {Array.from(SEEN_FROM[near], (house) => (
            <button
              key={house}
              data-spot={house}
              class={classes({
                pit: true,
                playable: turn.isHuman && !frame && game.moves.includes(house),
                hinted: valueOf(turn.hint) === house,
                captured: frame?.house === house && frame.kind === "capture",
              })}
              onClick={() => pick(house)}
            >
              <span class="unseen">
                {say.house(house, game.houses[HOUSES.indexOf(house)] ?? 0)}
              </span>
              <span class="name" aria-hidden="true">
                {house}
              </span>
              <Bowl seeds={houses[HOUSES.indexOf(house)] ?? 0} />
              {frame?.house === house && frame.inHand > 0 && <Hand seeds={frame.inHand} />}
            </button>
          ))}
        </div>
        {store(near, "near")}
      </Spots>
    </Duel>
  );
}

export const oware = defineGame<State>({
  id: "oware",
  icon: (
    <path
      d="M-.68-.38h0M0-.38h0M.68-.38h0M-.68.38h0M0 .38h0M.68.38h0"
      stroke="currentColor"
      stroke-width="0.56"
      stroke-linecap="round"
    />
  ),
  words,
  initial: () => ({ record: library.newGame().record, human: "south", level: 3 }),
  restore: (stored) => restore(rules, stored),
  View,
});
