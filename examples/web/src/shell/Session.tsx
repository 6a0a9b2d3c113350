/** One game on the page: its title and rules, and the saving and sharing of its state. */
import { useRef, useState } from "preact/hooks";
import type { Game } from "./game.js";
import { useWords } from "./language.js";
import { hashOf, opening, remember } from "./storage.js";
import { usePassing } from "./tasks.js";
import { words } from "./words.js";

export function Session({ game, hash }: { game: Game; hash: string }) {
  const say = useWords(words);
  const { title, question, rules } = useWords(game.words);
  const [{ state, problem }, setSession] = useState(() => opening(game, hash));
  const [shared, setShared] = usePassing<{ link: string; isCopied: boolean } | null>(state, null);
  const dialog = useRef<HTMLDialogElement>(null);

  // A link replaces the saved game only now, once something is played from it.
  function setState(next: unknown): void {
    const isSaved = remember(game.id, JSON.stringify(next));
    if (location.hash !== `#${game.id}`) history.replaceState(null, "", `#${game.id}`);
    setSession({ state: next, problem: isSaved ? null : "notSaved" });
  }

  async function share(): Promise<void> {
    const link = new URL(hashOf(game, state), location.href).href;
    setShared({ link, isCopied: false });
    try {
      await navigator.clipboard.writeText(link);
      setShared({ link, isCopied: true });
    } catch {
      // The link is shown, to be copied by hand.
    }
  }

  return (
    <main class={game.id}>
      <div class="title">
        <div>
          <h1>{title}</h1>
          <p>{question}</p>
        </div>
        <button onClick={() => dialog.current?.showModal()}>{say.rules}</button>
        <button onClick={() => void share()}>{say.share}</button>
      </div>
      {problem && (
        <p class="banner" role="alert">
          {say[problem]}
        </p>
      )}
      {shared && (
        <label class="banner field">
          {shared.isCopied ? say.copied : say.link}
          <input readOnly value={shared.link} onFocus={(event) => event.currentTarget.select()} />
        </label>
      )}
      <game.View state={state} setState={setState} />
      <dialog ref={dialog} aria-labelledby="rules-title">
        <h2 id="rules-title">{title}</h2>
        <ul>
          {rules.map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ul>
        <button class="primary" onClick={() => dialog.current?.close()}>
          {say.close}
        </button>
      </dialog>
    </main>
  );
}
