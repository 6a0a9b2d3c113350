/** The page's frame: the tabs, the language and the theme. */
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Game } from "./game.js";
import { browserLanguage, type Language, LanguageContext } from "./language.js";
import { Session } from "./Session.js";
import { recall, remember } from "./storage.js";
import { words } from "./words.js";

function useSetting<T extends string>(name: string, choices: T[], usual: T) {
  const [value, setValue] = useState(() => choices.find((each) => each === recall(name)) ?? usual);
  const other = choices.find((each) => each !== value) ?? usual;
  const toggle = () => {
    remember(name, other);
    setValue(other);
  };
  return { value, other, toggle };
}

/** The address that was last followed. `visit` tells two visits to the same one apart. */
function useAddress(): { hash: string; visit: number } {
  const [address, setAddress] = useState({ hash: location.hash, visit: 0 });
  useLayoutEffect(() => {
    const follow = () => setAddress(({ visit }) => ({ hash: location.hash, visit: visit + 1 }));
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return address;
}

export function App({ games }: { games: [Game, ...Game[]] }) {
  const prefersDark = matchMedia("(prefers-color-scheme: dark)").matches;
  const language = useSetting<Language>("language", ["en", "fr"], browserLanguage());
  const theme = useSetting("theme", ["light", "dark"], prefersDark ? "dark" : "light");
  const { hash, visit } = useAddress();
  const named = (id: string | null | undefined) => games.find((each) => each.id === id);
  const game = named(hash.slice(1).split("/")[0]) ?? named(recall("game")) ?? games[0];
  const say = words[language.value];

  useLayoutEffect(() => {
    document.documentElement.lang = language.value;
    document.documentElement.dataset.theme = theme.value;
    document.title = `${game.words[language.value].title} · combgames`;
  }, [language.value, theme.value, game]);
  useEffect(() => void remember("game", game.id), [game]);

  return (
    <LanguageContext.Provider value={language.value}>
      <header class="top">
        <span class="brand">
          comb<b>games</b>
        </span>
        <nav aria-label={say.games}>
          {games.map((each) => (
            <a key={each.id} href={`#${each.id}`} aria-current={each === game ? "page" : undefined}>
              <svg viewBox="-1 -1 2 2" aria-hidden="true">
                {each.icon}
              </svg>
              {each.words[language.value].tab}
            </a>
          ))}
        </nav>
        <span class="settings">
          <button lang={language.other} onClick={language.toggle}>
            {say.otherLanguage}
          </button>
          <button aria-pressed={theme.value === "dark"} onClick={theme.toggle}>
            {say.dark}
          </button>
        </span>
      </header>
      <Session key={visit} game={game} hash={hash} />
      <footer>{say.footer}</footer>
    </LanguageContext.Provider>
  );
}
