// What a report has to say of its games: what was assumed, and what is missing.
import { plural, type Warning } from "@games/internal";
import { describePlace } from "./outline";
import type { CountedGame } from "./team-figures";
import type { GamePlace } from "./types";

const MOST_NAMED = 3;

/** What is said of the games of each kind. */
const DOUBTS = {
  joined: "given both as a line score and as a log, and counted once, by the line score",
  "points-differ": "whose log has other points than the line score in some end",
  "may-be-copy": "that may also be in another file, and would then count twice",
  "event-assumed": "taken for the event of a log that has another game of the same file",
  "score-from-stones":
    "with points read from stones that leave an end in doubt; add the official line scores",
  "conceded-assumed": "whose log stops early with a team ahead, taken for conceded",
  undecided: "with no result, neither won nor lost",
  "no-hammer": "with no first hammer, whose ends count by the hammer only after the first score",
  "no-names": "with no teams' names, where Red and Yellow stand for whoever threw that colour",
  "part-missing": "whose log lacks an end, or has a page that cannot be read",
  "turns-assumed": "with turns given as In and Out, taken for cw and ccw as for right hands",
  "bad-grade": "with grades outside 0 to 100, which are left out",
} as const;

export type Doubt = keyof typeof DOUBTS;

export class Doubts {
  private readonly places = new Map<Doubt, { count: number; readonly first: string[] }>();

  add(code: Doubt, game: GamePlace, twin?: GamePlace): void {
    const known = this.places.get(code) ?? { count: 0, first: [] };
    this.places.set(code, known);
    if (++known.count <= MOST_NAMED)
      known.first.push(describePlace(game) + (twin ? ` as ${describePlace(twin)}` : ""));
  }

  warnings(): Warning[] {
    return [...this.places].map(([code, { count, first }]) => {
      const which = count > MOST_NAMED ? `The first is ${first[0]}` : `See ${first.join("; ")}`;
      return { code, message: `${plural(count, "game")} ${DOUBTS[code]}. ${which}` };
    });
  }
}

/** Says where teams of one name were counted together for want of a better sign. */
export function groupingWarnings(games: readonly CountedGame[]): Warning[] {
  const warnings: Warning[] = [];
  const named = games.filter(({ teams }) => teams);
  const unplaced = named.filter(({ event }) => event === null);
  const files = new Set(unplaced.map(({ file }) => file)).size;
  if (files > 1) {
    const message = `${plural(files, "file")} name no event, so teams of one name in them are counted together`;
    warnings.push({ code: "no-event", message });
  }
  const unmarked = named.filter(({ format, gender, players }) => {
    const hasPlayers = players?.red.some(({ name }) => name);
    return format === "team" && gender === null && !hasPlayers;
  });
  const isApart = unmarked.length > 0 && named.some(({ gender }) => gender);
  if (isApart || unmarked.length > 1) {
    const effect = isApart
      ? "apart from those that are"
      : "together, even if a men's and a women's team have one name";
    const message = `Counted ${plural(unmarked.length, "game")} not marked as men's or women's ${effect}`;
    warnings.push({ code: "no-gender", message });
  }
  return warnings;
}
