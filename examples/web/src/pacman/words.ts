import { bilingual, compte, count } from "../shell/language.js";

export const words = bilingual(
  {
    title: "Pac-Man and the ghosts",
    tab: "Pac-Man",
    question: "How many ghosts does it take to catch Pac-Man?",
    rules: [
      "First the ghosts choose where to stand. Then Pac-Man does.",
      "They take turns, ghosts first. In a turn each piece steps to a neighbouring dot, or stays.",
      "The ghosts win when one of them is on Pac-Man’s dot. He wins if he can escape for ever.",
      "Click a dot to go there. On the keyboard, use the arrows, and Enter to choose or to stay.",
    ],
    board: "The board. Use the arrow keys, and Enter.",
    placeGhost: (ghost: number) => `Place ghost ${ghost}.`,
    moveGhost: (ghost: number) => `Move ghost ${ghost}.`,
    placePacMan: "Choose where Pac-Man starts.",
    movePacMan: (turns: number) => `Move Pac-Man. He has lasted ${count(turns, "turn")}.`,
    caught: (turns: number) => `Pac-Man is caught after ${count(turns, "turn")}.`,
    over: "The game is over.",
    tooFar: "That is too far. Go to a neighbouring dot, or stay.",
    pacMan: "Pac-Man",
    ghost: (name: string) => `ghost ${name}`,
    greenAndBlue: ["G", "B"],
    hint: (places: string, turns: number | null) =>
      `Go to ${places}. ` +
      (turns === null
        ? "With best play, Pac-Man escapes for ever."
        : `With best play, he lasts ${count(turns, "more turn")}.`),
    green: {
      V1: "Green goes left, towards his column (V1).",
      V2: "Green is in his column, and goes up (V2).",
      V3: "Green goes right, back to his column (V3).",
    },
    blue: {
      B1: "Blue goes down, towards his row (B1).",
      B2: "Blue is in his row, and goes right (B2).",
      B3: "Blue goes up, back to his row (B3).",
    },
    rectangle: "Pac-Man can no longer leave the dashed rectangle.",
    players: "Players",
    youPlay: "You play",
    modes: {
      pacman: "Pac-Man vs perfect ghosts",
      ghosts: "Ghosts vs a perfect Pac-Man",
      strategy: "Pac-Man vs the grid strategy",
    },
    ghosts: "Ghosts",
    explore: "Explore",
    showMap: "Show how many turns Pac-Man lasts from each dot",
    showNumber: "Show how many ghosts are needed, and why",
  },
  {
    title: "Pac-Man et les fantômes",
    tab: "Pac-Man",
    question: "Combien faut-il de fantômes pour attraper Pac-Man ?",
    rules: [
      "Les fantômes choisissent d’abord leur place. Puis Pac-Man choisit la sienne.",
      "On joue à tour de rôle, fantômes d’abord. Chaque pièce va sur un point voisin, ou reste.",
      "Les fantômes gagnent si l’un d’eux rejoint Pac-Man. Il gagne s’il leur échappe toujours.",
      "Cliquez sur un point pour y aller. Au clavier : les flèches, et Entrée pour choisir ou rester.",
    ],
    board: "Le plateau. Utilisez les flèches et Entrée.",
    placeGhost: (ghost) => `Placez le fantôme ${ghost}.`,
    moveGhost: (ghost) => `Déplacez le fantôme ${ghost}.`,
    placePacMan: "Choisissez d’où part Pac-Man.",
    movePacMan: (turns) => `Déplacez Pac-Man. Il a tenu ${compte(turns, "tour")}.`,
    caught: (turns) => `Pac-Man est pris après ${compte(turns, "tour")}.`,
    over: "La partie est finie.",
    tooFar: "C’est trop loin. Allez sur un point voisin, ou restez sur place.",
    pacMan: "Pac-Man",
    ghost: (name) => `fantôme ${name}`,
    greenAndBlue: ["V", "B"],
    hint: (places, turns) =>
      `Allez en ${places}. ` +
      (turns === null
        ? "En jouant au mieux, Pac-Man s’échappe toujours."
        : `En jouant au mieux, il tient encore ${compte(turns, "tour")}.`),
    green: {
      V1: "Le vert va à gauche, vers sa colonne (V1).",
      V2: "Le vert est dans sa colonne, et monte (V2).",
      V3: "Le vert revient à droite dans sa colonne (V3).",
    },
    blue: {
      B1: "Le bleu descend vers sa ligne (B1).",
      B2: "Le bleu est dans sa ligne, et va à droite (B2).",
      B3: "Le bleu remonte dans sa ligne (B3).",
    },
    rectangle: "Pac-Man ne peut plus sortir du rectangle en pointillés.",
    players: "Joueurs",
    youPlay: "Vous jouez",
    modes: {
      pacman: "Pac-Man contre l’ordinateur",
      ghosts: "Fantômes contre l’ordinateur",
      strategy: "Pac-Man contre la stratégie",
    },
    ghosts: "Fantômes",
    explore: "Explorer",
    showMap: "Montrer combien de tours Pac-Man tient depuis chaque point",
    showNumber: "Montrer combien il faut de fantômes, et pourquoi",
  },
);
