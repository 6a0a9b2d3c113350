import { bilingual, compte, count } from "../shell/language.js";

export const words = bilingual(
  {
    title: "Oware",
    tab: "Oware",
    question: "The sowing game for two. Capture 25 of the 48 seeds.",
    rules: [
      "Empty one of the six houses on your side, and sow its seeds one by one, anticlockwise.",
      "Sowing passes over the house that you emptied.",
      "If the last seed makes 2 or 3 in an opposing house, you capture them; and so on backwards.",
      "A move that would capture all the opponent’s seeds captures none.",
      "If the opponent has no seeds, you must give some. If you cannot, you keep your own.",
      "25 seeds win. If a position comes again, each player keeps their own row.",
    ],
    board: "The houses",
    house: (name: string, seeds: number) => `House ${name}: ${count(seeds, "seed")}`,
    captured: (side: string, seeds: number) => `${side} has captured ${count(seeds, "seed")}`,
    score: (south: number, north: number) => `South ${south}, North ${north}.`,
    endings: {
      majority: "",
      "no move": "No move is left.",
      repetition: "A position came again.",
      "ply limit": "The last move is played.",
    },
    faults: {
      "game-over": "The game is over.",
      "wrong-side": "That house is on the other side.",
      empty: "That house is empty.",
      "must-feed": "The other side has no seeds, so you must give it some.",
      "grand-slam": "You may not capture all the other side’s seeds.",
    },
  },
  {
    title: "Oware, l’awalé à deux",
    tab: "Oware",
    question: "Semez, récoltez : il faut prendre 25 des 48 graines.",
    rules: [
      "Videz une de vos six cases et semez ses graines une à une, à l’inverse des aiguilles.",
      "On saute la case que l’on vient de vider.",
      "Si la dernière graine fait 2 ou 3 dans une case adverse, prenez-les ; de même en remontant.",
      "Un coup qui prendrait toutes les graines adverses ne prend rien.",
      "Si l’adversaire n’a plus de graines, il faut le nourrir. Sinon, vous gardez les vôtres.",
      "25 graines gagnent. Si une position se répète, chacun garde sa rangée.",
    ],
    board: "Les cases",
    house: (name, seeds) => `Case ${name} : ${compte(seeds, "graine")}`,
    captured: (side, seeds) => `${side} a pris ${compte(seeds, "graine")}`,
    score: (south, north) => `Sud ${south}, Nord ${north}.`,
    endings: {
      majority: "",
      "no move": "Il n’y a plus de coup.",
      repetition: "Une position s’est répétée.",
      "ply limit": "Le dernier coup est joué.",
    },
    faults: {
      "game-over": "La partie est finie.",
      "wrong-side": "Cette case est dans l’autre camp.",
      empty: "Cette case est vide.",
      "must-feed": "L’autre camp n’a plus de graines : il faut le nourrir.",
      "grand-slam": "On ne peut pas prendre toutes les graines de l’autre camp.",
    },
  },
);
