// Finds the games in a pasted or saved table: titles, headers, and the teams' rows in pairs.
import { cleanText, InputError } from "@games/internal";
import { type Row, readRows, splitAtSpaces } from "@games/internal/table";
import type { GameSource, RawGame } from "./recorded-game";
import { cutByHeader, hasHeadings, readScoreHeader, type ScoreHeader } from "./score-columns";
import { isScoreCell, joinRows } from "./score-row";
import { countScoreCells, cutFromRight } from "./score-words";
import { refuseTooMany } from "./text";

// Wider than any line score, so that a row costs a bounded time.
const MOST_CELLS = 250;
const LONGEST_TITLE = 200;

interface Table {
  readonly rows: readonly Row[];
  /** Whether cells keep their columns. Between spaces, an empty one is lost. */
  readonly hasColumns: boolean;
}

function splitTable(text: string): Table {
  const isDelimited = /[\t;|,][ "]*([\dx]|e(nd)?[ _]?1)[ "*]*[\t;|,]|[\t;,|][WL] *$/im.test(text);
  const rows = isDelimited ? readRows(text) : splitAtSpaces(text);
  const wide = rows.find(({ cells }) => cells.findLastIndex(Boolean) >= MOST_CELLS);
  if (wide) {
    throw new InputError("bad-row", `the row has over ${MOST_CELLS} cells; expected a line score`, {
      line: wide.line,
    });
  }
  const isRule = ({ cells }: Row) => cells.every((cell) => /^[-=:+]*$/.test(cell));
  return {
    rows: rows
      .filter((row) => !isRule(row))
      .map((row) =>
        row.cells.length > MOST_CELLS ? { ...row, cells: row.cells.slice(0, MOST_CELLS) } : row,
      ),
    hasColumns: isDelimited,
  };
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
  return {
    ...joinRows(one!, other!),
    columns: header?.numbered,
    scheduledEnds: hasExtraColumn ? header.numbered : undefined,
  };
}

export function readScoreTable(text: string): GameSource[] {
  const { rows, hasColumns } = splitTable(text);
  const games: GameSource[] = [];
  let header: ScoreHeader | undefined;
  let title = "";
  let isDoubles = false;
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at]!;
    const heading = readScoreHeader(row);
    if (heading || !isTeamRow(row, header, hasColumns)) {
      const words = row.cells.filter(Boolean).join(" ");
      isDoubles ||= /\bdoubles\b/i.test(words);
      if (heading) header = heading;
      else title = cleanText(words).slice(0, LONGEST_TITLE);
      continue;
    }
    if (hasHeadings(row)) {
      const reason = "the header does not number the ends in order; expected 1, 2, 3 and so on";
      throw new InputError("bad-header", reason, { line: row.line });
    }
    const next = rows[at + 1];
    const second =
      next && !readScoreHeader(next) && isTeamRow(next, header, hasColumns)
        ? rows[++at]
        : undefined;
    const [above, format] = [header, isDoubles ? ("doubles" as const) : undefined];
    games.push({
      title,
      line: row.line,
      read: () => ({ ...readPair(row, second, above, hasColumns), format }),
    });
    refuseTooMany(games.length, "game");
    title = "";
  }
  return games;
}
