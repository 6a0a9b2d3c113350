/** The choice of a board. */
import type { graph } from "combgames";
import { useEffect, useState } from "preact/hooks";
import { Amount, Choice, Entry, OpenFile, Toggle } from "../shell/controls.js";
import { contentsOf } from "../shell/files.js";
import { bilingual, useWords } from "../shell/language.js";
import { Card, Failure, Working } from "../shell/Layout.js";
import { usePassing, useTask, valueOf } from "../shell/tasks.js";
import { words as common } from "../shell/words.js";
import type { Drawable } from "./Editor.js";
import { openGraph } from "./graphFile.js";
import { type Board, type BoardOf, firstMaze, HugeGraph } from "./state.js";
import { MOST_EDGES, MOST_SIDE, MOST_VERTICES } from "./state.js";

const words = bilingual(
  {
    title: "Board",
    kind: "Kind of board",
    kinds: {
      grid: "A grid or maze",
      named: "A well-known graph",
      drawn: "My drawing",
      file: "A file",
    },
    width: "Columns",
    height: "Rows",
    drawWalls: "Draw walls",
    noWalls: "No walls",
    draw: "Change the drawing",
    graph: "Graph",
    graphs: {
      petersen: "Petersen graph",
      dodecahedron: "Dodecahedron",
      heawood: "Heawood graph",
      robertson: "Robertson graph",
      "cycle:8": "Cycle",
      "wheel:8": "Wheel",
      "hypercube:3": "Cube",
      "torus:5x5": "Torus",
      "king:6": "King’s moves",
      "knight:5": "Knight’s moves",
    },
    other: "Another",
    name: "Or its name",
    nameHelp: "Such as gp:9,2, hypercube:4, kneser:6,2 or queen:6.",
    badName: "The page has no graph of that name and size.",
    paste: "Paste a graph",
    pasteHelp: "An edge on each line, a matrix, graph6, DOT, GraphML, a maze of # and dots…",
    read: "Read it",
    open: "Open a file…",
    format: "Format",
    header: "First row",
    detect: "Detect",
    titles: "Titles",
    data: "Data",
    arcs: "Edges go one way",
    huge: `The page shows at most ${MOST_VERTICES} vertices and ${MOST_EDGES} edges.`,
    warnings: "It was read, with these remarks:",
  },
  {
    title: "Plateau",
    kind: "Sorte de plateau",
    kinds: {
      grid: "Grille ou labyrinthe",
      named: "Graphe célèbre",
      drawn: "Mon dessin",
      file: "Fichier",
    },
    width: "Colonnes",
    height: "Lignes",
    drawWalls: "Dessiner des murs",
    noWalls: "Sans murs",
    draw: "Modifier le dessin",
    graph: "Graphe",
    graphs: {
      petersen: "Graphe de Petersen",
      dodecahedron: "Dodécaèdre",
      heawood: "Graphe de Heawood",
      robertson: "Graphe de Robertson",
      "cycle:8": "Cycle",
      "wheel:8": "Roue",
      "hypercube:3": "Cube",
      "torus:5x5": "Tore",
      "king:6": "Pas du roi",
      "knight:5": "Sauts du cavalier",
    },
    other: "Un autre",
    name: "Ou son nom",
    nameHelp: "Par exemple gp:9,2, hypercube:4, kneser:6,2 ou queen:6.",
    badName: "La page n’a pas de graphe de ce nom et de cette taille.",
    paste: "Collez un graphe",
    pasteHelp:
      "Une arête par ligne, une matrice, graph6, DOT, GraphML, un labyrinthe de # et de points…",
    read: "Le lire",
    open: "Ouvrir un fichier…",
    format: "Format",
    header: "Première ligne",
    detect: "Détecter",
    titles: "Titres",
    data: "Données",
    arcs: "Les arêtes sont à sens unique",
    huge: `La page montre au plus ${MOST_VERTICES} sommets et ${MOST_EDGES} arêtes.`,
    warnings: "Il a été lu, avec ces remarques :",
  },
);

const FORMATS = ["edges", "adjacency", "matrix", "metis", "dimacs", "graph6", "maze"] as const;

const HOUSE: BoardOf<"drawn"> = {
  kind: "drawn",
  points: [16, 36, 40, 69, 73],
  edges: [
    [0, 1],
    [0, 2],
    [1, 2],
    [1, 3],
    [2, 4],
    [3, 4],
  ],
};

interface Props {
  board: Board;
  /** It throws if the board cannot be played on. */
  onChange: (board: Board) => void;
  onDraw: (board: Drawable) => void;
}

/** The walls stay where they are, unless they would leave no floor. */
function resized(board: BoardOf<"grid">, width: number, height: number): Board {
  const walls = board.walls.flatMap((wall) => {
    const [x, y] = [wall % board.width, Math.floor(wall / board.width)];
    return x < width && y < height ? [y * width + x] : [];
  });
  return { kind: "grid", width, height, walls: walls.length < width * height ? walls : [] };
}

function FileReader({ onChange }: Pick<Props, "onChange">) {
  const [say, shared] = [useWords(words), useWords(common)];
  const [pasted, setPasted] = useState("");
  const [file, setFile] = useState<{ source: graph.Text; at: number }>();
  const [settings, setSettings] = useState<Omit<graph.Text, "text">>({});
  const task = useTask(
    file !== undefined && [file.at, settings],
    (remote) => openGraph(remote, { text: "", ...file?.source, ...settings }),
    { worker: "insight" },
  );
  const opened = valueOf(task);
  useEffect(() => opened && onChange(opened.board), [opened]);

  function read(source: graph.Text): void {
    setFile({ source, at: performance.now() });
  }

  async function open(chosen: File): Promise<void> {
    read({ text: await contentsOf(chosen), fileName: chosen.name });
  }

  return (
    <>
      <label class="field">
        {say.paste}
        <textarea
          rows={4}
          value={pasted}
          onInput={(event) => setPasted(event.currentTarget.value)}
        />
        <small>{say.pasteHelp}</small>
      </label>
      <div class="row">
        <button onClick={() => read({ text: pasted })}>{say.read}</button>
        <OpenFile onOpen={open}>{say.open}</OpenFile>
      </div>
      {task.state === "failed" ? (
        <Failure error={task.error}>
          {task.error instanceof HugeGraph ? say.huge : shared.badFile}
        </Failure>
      ) : (
        <Working task={task} />
      )}
      {opened && opened.warnings.length > 0 && (
        <p class="quiet">
          {say.warnings} <span lang="en">{opened.warnings.join("; ")}</span>
        </p>
      )}
      <div class="row">
        <Choice
          label={say.format}
          value={settings.format ?? ""}
          choices={[
            ["", say.detect],
            ...FORMATS.map((each): [typeof each, string] => [each, each]),
          ]}
          onChange={(format) => setSettings({ ...settings, format: format || undefined })}
        />
        <Choice
          label={say.header}
          value={String(settings.header ?? "")}
          choices={[
            ["", say.detect],
            ["true", say.titles],
            ["false", say.data],
          ]}
          onChange={(header) =>
            setSettings({ ...settings, header: header ? header === "true" : undefined })
          }
        />
      </div>
      <Toggle
        label={say.arcs}
        value={settings.directed ?? false}
        onChange={(directed) => setSettings({ ...settings, directed })}
      />
    </>
  );
}

export function BoardCard({ board, onChange, onDraw }: Props) {
  const say = useWords(words);
  const [kind, setKind] = usePassing(board, board.kind);
  const graphs: [string, string][] = Object.entries(say.graphs);

  function choose(chosen: Board["kind"]): void {
    setKind(chosen);
    if (chosen === board.kind) return;
    if (chosen === "grid") onChange(firstMaze());
    if (chosen === "named") onChange({ kind: "named", name: "petersen" });
    if (chosen === "drawn") onDraw(HOUSE);
  }

  return (
    <Card title={say.title}>
      <Choice
        label={say.kind}
        value={kind}
        choices={Object.entries(say.kinds) as [Board["kind"], string][]}
        onChange={choose}
      />
      {kind === "grid" && board.kind === "grid" && (
        <>
          <div class="row">
            <Amount
              label={say.width}
              value={board.width}
              most={MOST_SIDE}
              onChange={(width) => onChange(resized(board, width, board.height))}
            />
            <Amount
              label={say.height}
              value={board.height}
              most={MOST_SIDE}
              onChange={(height) => onChange(resized(board, board.width, height))}
            />
          </div>
          <div class="row">
            <button onClick={() => onDraw(board)}>{say.drawWalls}</button>
            <button onClick={() => onChange({ ...board, walls: [] })}>{say.noWalls}</button>
          </div>
        </>
      )}
      {kind === "named" && board.kind === "named" && (
        <>
          <Choice
            label={say.graph}
            value={board.name}
            choices={board.name in say.graphs ? graphs : [...graphs, [board.name, say.other]]}
            onChange={(name) => onChange({ kind: "named", name })}
          />
          <Entry
            label={say.name}
            value={board.name}
            help={say.nameHelp}
            refusal={say.badName}
            onChange={(name) => onChange({ kind: "named", name })}
          />
        </>
      )}
      {kind === "drawn" && board.kind === "drawn" && (
        <button onClick={() => onDraw(board)}>{say.draw}</button>
      )}
      {kind === "file" && <FileReader onChange={onChange} />}
    </Card>
  );
}
