// Finds the games in a pasted or saved table: titles, headers, and the teams' rows in pairs.
import { cleanText, InputError } from "@games/internal";
import { eachRow, type Row, splitAtSpaces } from "@games/internal/table";
import { refuseTooMany } from "../text";
import { type GameSource, type RawGame, speaksOfDoubles } from "./recorded-game";
import { cutByHeader, hasHeadings, readScoreHeader, type ScoreHeader } from "./score-columns";
import { isScoreCell, joinRows } from "./score-row";
import { countScoreCells, cutFromRight } from "./score-words";

// Wider than any line score, so that a row costs a bounded time.
const MOST_CELLS = 250;
const LONGEST_TITLE = 200;

/** Whether cells keep their columns. Between spaces, an empty one is lost. */
export function isDelimited(text: string): boolean {
  return /[\t;|,][ "]*([\dx]|e(nd)?[ _]?1)[ "*]*[\t;|,]|[\t;,|][WL] *$/im.test(text);
}

export function* scoreRows(text: string, hasColumns: boolean): Generator<Row, undefined> {
  for (const { line, cells } of hasColumns ? eachRow(text) : splitAtSpaces(text)) {
    if (cells.findLastIndex(Boolean) >= MOST_CELLS) {
      const reason = `the row has over ${MOST_CELLS} cells; expected a line score`;
      throw new InputError("bad-row", reason, { line });
    }
    const isRule = cells.every((cell) => /^[-=:+]*$/.test(cell));
    if (!isRule) yield { line, cells: cells.slice(0, MOST_CELLS) };
  }
}

function isTeamRow(row: Row, header: ScoreHeader | undefined, hasColumns: boolean): boolean {
  const scores = row.cells.filter(isScoreCell).length;
  if (header && hasColumns) return scores > 0 && row.cells.filter(Boolean).length > 1;
  const isForfeit = /^[WL]$/.test(row.cells.findLast(Boolean) ?? "");
  return isForfeit || countScoreCells(row) >= 2 || scores >= 5;
}

function readPair(
  first: Row,
  second: Row | undefined,
  header: ScoreHeader | undefined,
  hasColumns: boolean,
): RawGame {
  if (!second) {
    const reason = "this team has no opponent's row under it; a game has two rows";
    throw new InputError("missing-row", reason, { line: first.line });
  }
  const [one, other] =
    header && hasColumns
      ? [first, second].map((row) => cutByHeader(row, header))
      : cutFromRight([first, second], header);
  const hasExtraColumn = header && header.ends.length > header.numbered;
  return Object.assign(joinRows(one!, other!), {
    columns: header?.numbered,
    scheduledEnds: hasExtraColumn ? header.numbered : undefined,
  });
}

export function readScoreTable(text: string): GameSource[] {
  const hasColumns = isDelimited(text);
  const rows = scoreRows(text, hasColumns);
  const games: GameSource[] = [];
  let header: ScoreHeader | undefined;
  let title = "";
  let isDoubles = false;
  let next = rows.next().value;
  while (next) {
    const row = next;
    next = rows.next().value;
    const heading = readScoreHeader(row);
    if (heading || !isTeamRow(row, header, hasColumns)) {
      const words = row.cells.filter(Boolean).join(" ");
      isDoubles ||= speaksOfDoubles(words);
      if (heading) header = heading;
      else title = cleanText(words).slice(0, LONGEST_TITLE);
      continue;
    }
    if (hasHeadings(row)) {
      const reason = "the header does not number the ends in order; expected 1, 2, 3 and so on";
      throw new InputError("bad-header", reason, { line: row.line });
    }
    const second =
      next && !readScoreHeader(next) && isTeamRow(next, header, hasColumns) ? next : undefined;
    if (second) next = rows.next().value;
    const [above, format] = [header, isDoubles && { format: "doubles" as const }];
    games.push({
      title,
      line: row.line,
      read: () => Object.assign(readPair(row, second, above, hasColumns), format),
    });
    refuseTooMany(games.length, "game");
    title = "";
  }
  return games;
}
