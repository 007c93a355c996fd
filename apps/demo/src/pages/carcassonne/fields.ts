import type { Form } from "../../documents/form";
import type { PageSpec } from "../../documents/page-spec";
import { exampleGame } from "./example";
import { dealOf, titleOf } from "./listing";

const DEFAULTS = {
  /** The game's record, as JSON. Until there is one, the document is a setup. */
  record: "",
  /** Who plays each seat, with commas between. A seat left out is a person's. */
  seats: "",
  /** The move under review: a number, `COSTLIEST`, or the last if empty. */
  move: "",
  /** Whose mistakes the review lists, from 1; everyone's if empty. */
  player: "",
  /** It is 1 if the game came without its deck, and has been played on with tiles dealt here. */
  dealt: "",
  /** What was odd about the file or link that the game came from, one on each line. */
  warnings: "",
  /** The game that Start will begin: its seats as above, and a name on each line. */
  players: "person,expert-3",
  names: "",
  /** The expansions, and the rules that are changed, each with commas between. */
  sets: "",
  rules: "",
  seed: "",
  /** `manual` for a game on a real table, or `shuffled`. If it is empty, the view decides. */
  draws: "",
};

type Name = keyof typeof DEFAULTS;
export type GameForm = Form<Name>;

export const COSTLIEST = "costliest";

const SETUP = ["players", "names", "sets", "rules", "seed", "draws"] as const;
const GAME = ["record", "seats", "dealt"] as const;
const ofGame = { kind: "game", uncopied: ["warnings"] } as const;

export const PAGE: PageSpec<Name> = {
  defaults: DEFAULTS,
  views: {
    play: { ...ofGame, label: "Play", fields: [...SETUP, ...GAME] },
    review: { ...ofGame, label: "Review", fields: [...GAME, "move", "player"] },
    table: { ...ofGame, label: "Table game", fields: [...SETUP, "record"], isUnlisted: true },
    games: { kind: "game", label: "New game", fields: SETUP, isUnlisted: true },
  },
  kinds: {
    game: {
      label: "Game",
      title: titleOf,
      identity: ({ record }) => dealOf(record),
      example: () => ({
        record: JSON.stringify(exampleGame().toRecord()),
        seats: "person,expert-3",
        move: COSTLIEST,
      }),
    },
  },
};
