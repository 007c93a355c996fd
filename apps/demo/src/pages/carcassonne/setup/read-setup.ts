import { Game, type Rules, type SetName } from "@games/carcassonne";
import { badInput } from "../../../work/attempt";
import { readChoice, readWhole, readWords } from "../../../work/read-field";
import { defaultName, SEATS, type Seat } from "../seats";

export type SetupFields = Readonly<Record<"players" | "names" | "sets" | "rules" | "seed", string>>;

/** Each word of the field `rules`. */
export const RULES: Readonly<Record<string, Rules>> = {
  "no-farmers": { farmers: false },
  "two-tile-city": { twoTileCity: 2 },
  "starter-loses": { tie: "starter-loses" },
  "plain-inns": { innsAtEnd: "plain" },
};

/** The words of `players` for so many seats, from two to six. */
export function seatWords(players: string, count = players.split(",").length): string[] {
  const listed = players.split(",");
  const length = Math.min(Math.max(count, 2), 6);
  return Array.from({ length }, (_, at) => (listed[at] ?? "expert-3") || "person");
}

export function readSetup({ players, names }: SetupFields, isAtTable: boolean) {
  const seats = seatWords(players).map(
    (word): Seat => (isAtTable ? "person" : readChoice(word, SEATS)),
  );
  const typed = names.split("\n");
  return { seats, typed, names: seats.map((_, at) => typed[at]?.trim() || defaultName(seats, at)) };
}

function readRule(word: string): Rules {
  if (Object.hasOwn(RULES, word)) return RULES[word]!;
  throw badInput(`The link asks for “${word}”, which is not a rule here.`);
}

/** With no seed, each call deals a fresh deck. */
export function newGame(values: SetupFields, isAtTable: boolean): Game {
  return new Game({
    names: readSetup(values, isAtTable).names,
    sets: [...new Set(["base", ...readWords(values.sets)])] as SetName[],
    rules: Object.assign({}, ...readWords(values.rules).map(readRule)),
    ...(isAtTable
      ? { draws: "manual" }
      : { seed: values.seed ? Number(readWhole(values.seed, "seed")) : undefined }),
  });
}
