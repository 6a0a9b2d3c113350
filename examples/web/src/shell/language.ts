import { createContext } from "preact";
import { useContext } from "preact/hooks";

export type Language = "en" | "fr";
export type Bilingual<Words> = Record<Language, Words>;

export const LanguageContext = createContext<Language>("en");

/** The first of the browser's languages that the page has. */
export function browserLanguage(): Language {
  const known = navigator.languages.find((tag) => /^(en|fr)\b/i.test(tag));
  return known?.toLowerCase().startsWith("fr") ? "fr" : "en";
}

/** French has a space before some marks, at which a line must not break. */
function typeset(words: unknown): unknown {
  if (typeof words === "string") return words.replace(/ (?=[:;?!])/g, "\u00a0");
  if (Array.isArray(words)) return words.map(typeset);
  if (typeof words === "function") {
    return (...values: unknown[]) => typeset((words as (...all: unknown[]) => unknown)(...values));
  }
  return Object.fromEntries(
    Object.entries(words as object).map(([key, each]) => [key, typeset(each)]),
  );
}

/** The type checker sees to it that the French has all that the English has. */
export function bilingual<Words>(en: Words, fr: NoInfer<Words>): Bilingual<Words> {
  return { en, fr: typeset(fr) as Words };
}

export function useWords<Words>(words: Bilingual<Words>): Words {
  return words[useContext(LanguageContext)];
}

/** The words for a keyword of the library, if the page has some. */
export function lookUp(words: Record<string, string>, keyword: string): string | undefined {
  return Object.hasOwn(words, keyword) ? words[keyword] : undefined;
}

/** "1 move", "2 moves". */
export function count(number: number | bigint, noun: string, plural = `${noun}s`): string {
  return `${number} ${Number(number) === 1 ? noun : plural}`;
}

/** In French, 0 is singular too. */
export function compte(number: number | bigint, noun: string, plural = `${noun}s`): string {
  return `${number} ${number < 2 ? noun : plural}`;
}

/** "1, 3 or 4". */
export function either(language: Language, items: string[]): string {
  return new Intl.ListFormat(language === "en" ? "en-GB" : "fr", { type: "disjunction" }).format(
    items,
  );
}
