// The lines of a club's sheets that can go into its records.
import { InputError, plural, type Warning } from "@games/internal";
import type { ArcherGroup } from "../classes/scheme";
import type { ResultLine } from "../formats/sheet/types";
import { Memo } from "../memo";
import { roundForBow } from "../targets/round-for-bow";
import { namedRound, roundSpelt } from "../targets/rounds";
import type { Round } from "../types";
import { type CheckedLine, rateLines } from "../verdict/check-sheet";
import type { LeftOutLine, SeasonOptions, SeasonSheet } from "./types";

/** Each suggestion compares every round's name, and a sheet with more has another kind of fault. */
const MOST_UNKNOWN_ROUNDS = 20;

/** A dated line with a handicap. */
export interface Entry
  extends Pick<
    CheckedLine,
    "line" | "name" | "gender" | "age" | "notes" | "partShots" | "isDouble"
  > {
  readonly sheet: SeasonSheet;
  /** The name, but for its letter case and spacing. */
  readonly archer: string;
  readonly bow: ArcherGroup["bow"] | null;
  readonly date: string;
  readonly round: string;
  /** The built-in round's name, or the club's own round. */
  readonly shot: string | Round;
  readonly score: number;
  readonly handicap: number;
}

export const placeOf = ({ sheet, line }: Entry) => `${sheet.name} line ${line}`;

/** One sheet's round must not give way to the round that is meant for another's lines. */
function withDefaults(line: ResultLine, { bow: usual }: SeasonOptions, memo: Memo): ResultLine {
  const bow = line.bow ?? usual;
  const text = line.round ?? line.unknownRound;
  if (text === undefined) return Object.assign({}, line, { bow });
  const round = memo.remember(`${bow} ${text}`, () => {
    const name = roundSpelt(text, bow);
    return name && roundForBow(name, bow);
  });
  return Object.assign({}, line, { bow, round, hasOwnRound: true });
}

function whyLeftOut(line: CheckedLine): Pick<LeftOutLine, "code" | "reason"> | undefined {
  const { verdict, reasons, name, date, handicap, score } = line;
  if (verdict === "impossible" || verdict === null)
    return { code: verdict ?? "unchecked", reason: reasons.join(" ") };
  if (name === "") return { code: "no-name", reason: "The line has no name." };
  if (date === undefined) return { code: "no-date", reason: "The line has no date." };
  if (handicap !== null) return undefined;
  return {
    code: "no-handicap",
    reason: `${score === 0 ? "A score of 0" : "This round"} has no handicap.`,
  };
}

function warnOfUnknownRounds(lines: readonly CheckedLine[]): Warning[] {
  const counts = new Map<string, number>();
  for (const { round, unknownRound: text } of lines)
    if (!round && text) counts.set(text, (counts.get(text) ?? 0) + 1);
  return [...counts].slice(0, MOST_UNKNOWN_ROUNDS).flatMap(([text, count]) => {
    try {
      namedRound(text);
      return [];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { code: error.code, message: `on ${plural(count, "line")}, ${error.reason}` };
    }
  });
}

/** Rates every line, and parts those that can be kept from those that cannot. */
export function entriesOf(sheets: readonly SeasonSheet[], options: SeasonOptions) {
  const memo = new Memo();
  const origins = sheets.flatMap((sheet) => sheet.lines.map(() => sheet));
  const filled = sheets.flatMap(({ lines }) =>
    lines.map((line) => withDefaults(line, options, memo)),
  );
  const rated = rateLines(filled, options.round);
  const own = typeof options.round === "object" ? options.round : undefined;
  const [entries, leftOut]: [Entry[], LeftOutLine[]] = [[], []];
  for (const [index, checked] of rated.entries()) {
    const { line, name, date, round, score, bow, gender, age, notes, partShots, isDouble } =
      checked;
    const sheet = origins[index]!;
    const why = whyLeftOut(checked);
    if (why) {
      const written = round ?? checked.unknownRound ?? null;
      leftOut.push({
        sheet: sheet.name,
        line,
        name,
        date: date ?? null,
        round: written,
        score,
        ...why,
      });
      continue;
    }
    entries.push({
      sheet,
      line,
      name,
      gender,
      age,
      notes,
      partShots,
      isDouble,
      archer: name.normalize("NFC").toLowerCase().replace(/\s+/g, " "),
      bow: bow === undefined || bow === "unknown" ? null : bow,
      date: date!,
      round: round!,
      shot: own && !checked.hasOwnRound ? own : round!,
      score: score!,
      handicap: checked.handicap!,
    });
  }
  return { entries, leftOut, warnings: warnOfUnknownRounds(rated) };
}
