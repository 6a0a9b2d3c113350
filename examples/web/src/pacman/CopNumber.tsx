/** How many ghosts a board needs, with the library's arguments put into words. */
import type { graph, pursuit } from "combgames";
import { bilingual, compte, count, useWords } from "../shell/language.js";
import { Working } from "../shell/Layout.js";
import { partialOf, useTask, valueOf } from "../shell/tasks.js";

type Wording = (cops: number, first: number, second: number) => string;

/** Those that are missing serve only variants of the rules, which the page does not have. */
type Arguments = Partial<Record<pursuit.Argument, Wording>>;

const words = bilingual(
  {
    exactly: (cops: number) => `It takes ${count(cops, "ghost")}.`,
    between: (lower: number, upper: number) =>
      `It takes from ${lower} to ${upper} ghosts. The exact number is out of reach here.`,
    part: (size: number) => `A separate part of ${count(size, "dot")}`,
    more: (parts: number) => `And ${count(parts, "more part")}.`,
    atLeast: (cops: number) => `At least ${cops}:`,
    atMost: (cops: number) => `At most ${cops}:`,
    corners: (corners: number) => `once ${count(corners, "corner is", "corners are")} set aside,`,
    corner: "A corner is a dot where one ghost can block all his moves, so it never helps him.",
    arguments: {
      "needing-a-cop": () => "nobody is caught without a ghost.",
      filling: () => "a ghost can stand on every dot.",
      "solved-escape": (cops) => `trying every position shows that he escapes from ${cops - 1}.`,
      "solved-capture": () => "trying every position shows that they catch him.",
      dismantling: () => "the board can be taken apart, one corner at a time.",
      "not-dismantling": () => "the board cannot be taken apart one corner at a time.",
      girth: (_, girth, degree) =>
        `no loop is shorter than ${girth} steps, and every dot has ${degree} neighbours or more.`,
      "common-neighbours": (_, degree, most) =>
        `he always has ${degree} ways out or more, and one ghost covers at most ${most} of them.`,
      product: (_, trees, cycles) =>
        `the board is a product of ${count(trees, "tree")} and ${count(cycles, "cycle")}.`,
      treewidth: (_, width) => `the board’s treewidth is at most ${width}.`,
      planarity: () => "the board can be drawn without crossings, and 3 always suffice then.",
      guards: (_, guards) =>
        `with ${count(guards, "ghost")} on guard, he has no loop to run round.`,
      domination: () => "they can stand so that every dot is one step from them.",
      "few-cycles": (_, loops) => `the board has only ${count(loops, "independent loop")}.`,
      sources: (_, sources) => `no arrow leads into ${count(sources, "part")} of the board.`,
      acyclicity: (_, sources) =>
        `the arrows make no loop, and start from ${count(sources, "dot")}.`,
    } satisfies Arguments,
  },
  {
    exactly: (cops) => `Il faut ${compte(cops, "fantôme")}.`,
    between: (lower, upper) =>
      `Il faut de ${lower} à ${upper} fantômes. Le nombre exact est hors de portée ici.`,
    part: (size) => `Un morceau séparé de ${compte(size, "point")}`,
    more: (parts) => `Et ${compte(parts, "autre morceau", "autres morceaux")}.`,
    atLeast: (cops) => `Au moins ${cops} :`,
    atMost: (cops) => `Au plus ${cops} :`,
    corners: (corners) => `sans ${compte(corners, "coin")},`,
    corner:
      "Un coin est un point où un seul fantôme lui barre toutes les issues : il ne lui sert à rien.",
    arguments: {
      "needing-a-cop": () => "on n’attrape personne sans fantôme.",
      filling: () => "on peut mettre un fantôme sur chaque point.",
      "solved-escape": (cops) =>
        `l’examen de toutes les positions montre qu’il échappe à ${cops - 1}.`,
      "solved-capture": () => "l’examen de toutes les positions montre qu’ils l’attrapent.",
      dismantling: () => "le plateau se démonte, coin après coin.",
      "not-dismantling": () => "le plateau ne se démonte pas coin après coin.",
      girth: (_, girth, degree) =>
        `aucune boucle ne fait moins de ${girth} pas, et tout point a au moins ${degree} voisins.`,
      "common-neighbours": (_, degree, most) =>
        `il a toujours au moins ${degree} issues, et un fantôme en surveille au plus ${most}.`,
      product: (_, trees, cycles) =>
        `le plateau est un produit de ${compte(trees, "arbre")} et de ${compte(cycles, "cycle")}.`,
      treewidth: (_, width) => `la largeur arborescente du plateau est au plus ${width}.`,
      planarity: () => "le plateau se dessine sans croisement, et 3 suffisent alors toujours.",
      guards: (_, guards) =>
        `avec ${compte(guards, "fantôme")} de garde, il n’a plus de boucle où tourner.`,
      domination: () => "ils peuvent se placer à un pas de chaque point.",
      "few-cycles": (_, loops) =>
        `le plateau n’a que ${compte(loops, "boucle indépendante", "boucles indépendantes")}.`,
      sources: (_, sources) =>
        `aucune flèche n’entre dans ${compte(sources, "partie")} du plateau.`,
      acyclicity: (_, sources) =>
        `les flèches, sans boucle, partent de ${compte(sources, "point")}.`,
    },
  },
);

const MOST_PARTS = 4;

function speaksOfCorners({ corners, argument }: pursuit.Reason): boolean {
  return corners > 0 || argument.endsWith("dismantling");
}

export function CopNumber({ source }: { source: graph.GraphSource }) {
  const say = useWords(words);
  const task = useTask(
    [source],
    (remote) => remote.pursuit.explain(source).catch(partialOf) as Promise<pursuit.Explanation[]>,
    { worker: "insight" },
  );
  const parts = valueOf(task);
  if (parts === undefined) return <Working task={task} />;

  function because({ argument, cops, corners, figures, text }: pursuit.Reason): string {
    const wordings: Arguments = say.arguments;
    const reason = wordings[argument]?.(cops, figures[0] ?? 0, figures[1] ?? 0) ?? text;
    return corners > 0 ? `${say.corners(corners)} ${reason}` : reason;
  }

  const lower = parts.reduce((sum, part) => sum + part.lower.cops, 0);
  const upper = parts.reduce((sum, part) => sum + part.upper.cops, 0);
  return (
    <div class="finding" aria-live="polite">
      <strong>{lower === upper ? say.exactly(lower) : say.between(lower, upper)}</strong>
      {parts.slice(0, MOST_PARTS).map((part) => (
        <div key={part.firstVertex}>
          {parts.length > 1 && <h3>{say.part(part.vertexCount)}</h3>}
          <p>
            <b>{say.atLeast(part.lower.cops)}</b> {because(part.lower)}
          </p>
          <p>
            <b>{say.atMost(part.upper.cops)}</b> {because(part.upper)}
          </p>
        </div>
      ))}
      {parts.length > MOST_PARTS && <p>{say.more(parts.length - MOST_PARTS)}</p>}
      {parts.some((part) => [part.lower, part.upper].some(speaksOfCorners)) && (
        <p class="quiet">{say.corner}</p>
      )}
    </div>
  );
}
