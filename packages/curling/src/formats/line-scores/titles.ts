// What titles say of the event, the format and the gender, and which games each of them governs.
import { cleanText } from "@games/internal";
import type { Format } from "../../types";
import type { Gender, RawGame } from "./recorded-game";

// In English, French, German, Italian, Spanish, the Nordic languages, Russian, Japanese, Chinese and Korean.
const DOUBLES =
  /\b(doubles|doubles? mixtes?|mixed[ -]?(double|doppel|dubbel|dobbel)|doppio misto|dobles mixtos)\b|смешанн(ых|ые) пар|дабл-микст|ダブルス|混双|믹스 ?더블/i;
const MEN =
  /\b(men|mens|boys|hommes|herren|männer|maschile|masculino|herrar|herrer)\b|мужск|мужчин|男子|남자/i;
const WOMEN =
  /\b(women|womens|ladies|girls|femmes|dames|damen|frauen|femminile|femenino|damer)\b|женск|женщин|女子|여자/i;
const FOURS = /\b(fours|(four|4)[ -](player|person))\b/i;
// Two names with a dash or a v between them. A title such as "Draw 2 - Monday" is none.
const PAIRING = /[\p{L})] *( vs?\.? | -|- |[–—]) *\p{L}/u;
const EVENT =
  "championships?|cup|open|bonspiel|league|classic|challenge|masters|trials|tournament|games|olympics|brier|scotties|hearts|tankard";
const YEAR = String.raw`(19|20)\d\d([–/-]\d{2,4})?`;
// With a year at one end, since "Consolation Cup" may be only a part of an event.
const EVENT_NAME = new RegExp(String.raw`^(${YEAR} \D*\b(${EVENT})|\D*\b(${EVENT}) ${YEAR})$`, "i");
const STAGE = /\b(draw|session|sheet|round|pool|group|(semi|quarter)?-?finals?|play-?offs?)\b/i;

// More lines than this between two games are the rest of a page, and not just titles.
const MOST_TITLE_LINES = 3;
const LONGEST_TITLE = 200;

/** The format that a title names. One that lists men, women and doubles names none. */
export function formatIn(title: string): Format | undefined {
  const [hasMen, hasWomen] = [MEN.test(title), WOMEN.test(title)];
  if (DOUBLES.test(title)) return hasMen && hasWomen ? undefined : "doubles";
  return hasMen || hasWomen || FOURS.test(title) ? "team" : undefined;
}

/** The event that a title, or one part of it, names. */
function eventIn(title: string): string | undefined {
  return cleanText(title)
    .split(/ *[,:|] *| [–—-] /)
    .find((part) => EVENT_NAME.test(part) && !STAGE.test(part));
}

/** The gender that a title names, if only one. */
export function genderIn(title: string): Gender | undefined {
  const [hasMen, hasWomen] = [MEN.test(title), WOMEN.test(title)];
  return hasMen === hasWomen ? undefined : hasMen ? "men" : "women";
}

export const GENDER_TERM = { role: "gender", heading: /^(gender|sex)$/ } as const;

/** The gender that a cell of its own column names. */
export function genderNamed(cell: string): Gender | undefined {
  if (/^m(ale)?$/i.test(cell)) return "men";
  return /^(w|f|female)$/i.test(cell) ? "women" : genderIn(cell);
}

interface Said {
  readonly format: Format | undefined;
  readonly gender: Gender | undefined;
}

/**
 * Follows the titles down a file. The lines above a game take the place of as many of the lowest
 * lines above the game before, so an event's title stays in force while those of its draws change.
 */
export class Titles {
  /** For each line in force, what it says, or else the nearest above it. */
  private readonly inForce: Said[] = [];
  private lines: Said[] = [];
  private texts: string[] = [];
  /** That of the game that was last taken. */
  event: string | undefined;

  add(line: string): void {
    this.lines.push({ format: formatIn(line), gender: genderIn(line) });
    this.texts.push(line.slice(0, 2 * LONGEST_TITLE));
  }

  /**
   * The line just above the game that comes now, unless it only closes the page's part on another.
   * Of a list of a draw's pairings, only the one with the game's team will do.
   */
  own(team = ""): string {
    const { texts } = this;
    const isList = texts.length > 1 && texts.slice(-2).every((text) => PAIRING.test(text));
    const isOwn = this.inForce.length === 0 || texts.length <= MOST_TITLE_LINES;
    const isPairing = (text: string) => team && PAIRING.test(text) && text.includes(team);
    const title = isList ? texts.findLast(isPairing) : isOwn && texts.at(-1);
    return cleanText(title || "").slice(0, LONGEST_TITLE);
  }

  /** That of the game that was last taken. */
  get gender(): Gender | undefined {
    return this.inForce.at(-1)?.gender;
  }

  /** What they say of the game that comes now. */
  take(): Pick<RawGame, "format" | "warnings"> {
    const { inForce, lines } = this;
    const before = inForce.at(-1)?.format;
    const replaced = lines.length > MOST_TITLE_LINES ? 1 : lines.length;
    inForce.length = Math.max(0, inForce.length - replaced);
    for (const { format, gender } of lines) {
      // A line that names a format with no gender, as doubles is, ends the men's or women's games.
      const above = inForce.at(-1);
      inForce.push(format ? { format, gender } : (above ?? { format, gender }));
    }
    // A page names its own event first, and may list others on the way to its first game.
    const isTop = inForce.length === lines.length && this.event === undefined;
    const titles = isTop ? this.texts : this.texts.slice(-MOST_TITLE_LINES);
    this.event = titles.map(eventIn).find(Boolean) ?? this.event;
    [this.lines, this.texts] = [[], []];
    const format = inForce.at(-1)?.format;
    if (format === "doubles") return { format: "doubles" };
    if (format || before !== "doubles") return {};
    const message =
      "the title that says doubles is an earlier game's; took those from here on for the team game";
    return { warnings: [{ code: "format-assumed", message }] };
  }
}
