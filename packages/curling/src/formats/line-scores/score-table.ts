// Finds the games in a pasted or saved table: titles, headers, and the teams' rows in pairs.
import { cleanName, InputError, plural, type Warning } from "@games/internal";
import type { Mapping, Statement } from "@games/internal/columns";
import type { Row, Table } from "@games/internal/table";
import { labelReader } from "../labels";
import { refuseTooMany, wordsOf } from "../text";
import { isHammerRow, withHammerRow } from "./hammer-row";
import { type FoundGames, type GameSource, type RawGame, withTitles } from "./recorded-game";
import {
  hasHeadings,
  headsOtherTable,
  isDelimited,
  isSame,
  isTeamRow,
  MOST_CELLS,
  refuseTooManyRows,
  scoreRows,
  withNext,
} from "./row-kinds";
import { areOneGame, cutByHeader, lastFilled, standsUnder } from "./score-cells";
import {
  type FoundHeader,
  findScoreHeader,
  isIndexRow,
  type ScoreHeader,
  settleScoreHeader,
  unnumbered,
} from "./score-columns";
import { joinRows } from "./score-row";
import { readPasted } from "./score-words";
import { formatIn, genderIn, genderNamed, Titles } from "./titles";

function readPair(
  [first, second, hammerRow]: readonly Row[],
  header: ScoreHeader | undefined,
  hasColumns: boolean,
  scheduledEnds: number | undefined,
): RawGame {
  if (!second) {
    const reason =
      "this team has no opponent's row under it; a game has two rows, one for each team";
    throw new InputError("missing-row", reason, { line: first!.line });
  }
  const rows = [first!, second] as const;
  const wide = rows.find((row) => lastFilled(row) === MOST_CELLS - 1);
  if (wide) {
    const reason = `the row has ${MOST_CELLS} cells or more; expected a line score`;
    throw new InputError("bad-row", reason, { line: wide.line });
  }
  const isByColumns = header && hasColumns && rows.every((row) => standsUnder(row, header));
  const game = isByColumns
    ? joinRows(cutByHeader(first!, second, header), cutByHeader(second, first!, header))
    : readPasted(rows, header, scheduledEnds);
  if (hammerRow) withHammerRow(game, hammerRow, isByColumns ? header.ends : undefined);
  const hasExtraColumn = header && header.ends.length > header.numbered;
  return Object.assign(game, {
    headedEnds: header?.numbered,
    scheduledEnds: hasExtraColumn ? header.numbered : undefined,
  });
}

export function readScoreTable(
  table: Table,
  statements: readonly Statement[],
  scheduledEnds: number | undefined,
): FoundGames {
  refuseTooManyRows(table);
  const hasColumns = isDelimited(table);
  const sources: GameSource[] = [];
  // Headers that differ only in their titles are reported once.
  const mappings = new Map<string, Mapping<string>>();
  const titles = new Titles();
  const leftOut = new Set<Row>();
  let header: ScoreHeader | undefined;
  let refusal: unknown;
  let otherTable: Row | undefined;
  let open: Row[] | undefined;
  /** The two rows of the game that has just ended. */
  let closed: Row[] | undefined;
  let label = "";
  let labelsOf = labelReader([-1, -1]);
  let hasSoundGame = false;

  function addGame(row: Row): void {
    const title = titles.own(row.cells[header?.name ?? -1]) || label;
    const [rows, above, fault, said] = [[row], header, refusal, titles.take()];
    const read = () => {
      if (fault) throw fault;
      return withTitles(readPair(rows, above, hasColumns, scheduledEnds), said);
    };
    const labels = labelsOf(row).labels;
    const gender = genderNamed(labels[1]!) ?? genderIn(`${labels[0]} ${title}`) ?? titles.gender;
    const event = labels[0] || titles.event;
    refuseTooMany(sources.push({ title, event, gender, line: row.line, read }), "game");
    open = rows;
    hasSoundGame ||= !fault;
  }

  function takeHeader(row: Row, found: FoundHeader | undefined, below: readonly Row[]): void {
    [header, refusal, label] = [undefined, undefined, ""];
    labelsOf = labelReader([-1, -1]);
    if (found && isIndexRow(found)) return;
    try {
      if (!found) throw unnumbered(row);
      const { mapping } = found;
      const headsColumn = mapping.has("name") && below[0]?.cells[0];
      const isTitled = hasColumns && mapping.columns[0]!.role !== "name" && !headsColumn;
      header = settleScoreHeader(found, below);
      labelsOf = labelReader([header.event, header.gender]);
      // What stands over the names is often the game's title.
      if (isTitled && mapping.unknown()[0]?.index === 0) label = cleanName(row.cells[0]!);
      const shape = mapping.columns.map(({ role, source }) => role + source).join();
      const isUsed = hasColumns && below[0] && standsUnder(below[0], header);
      if (isUsed && !mappings.has(shape)) mappings.set(shape, mapping);
    } catch (thrown) {
      refusal = thrown;
    }
  }

  for (const [row, ...below] of withNext(scoreRows(table, hasColumns))) {
    const pair = closed;
    closed = undefined;
    if (pair && isHammerRow(row, pair, hasColumns)) {
      pair.push(row);
      continue;
    }
    const isRepeat = header && isSame(row, header.row);
    const found = isRepeat ? undefined : findScoreHeader(row, statements);
    const isOwnWidth = header && lastFilled(row) === lastFilled(header.row);
    if (isRepeat || found || hasHeadings(row)) {
      if (!isRepeat) takeHeader(row, found, below);
      [otherTable, open] = [undefined, undefined];
      const labels = row.cells.slice(0, header?.ends[0]).join(" ");
      if (formatIn(labels)) titles.add(labels);
    } else if (hasColumns && headsOtherTable(row, below[0]) && !(isOwnWidth && open)) {
      [otherTable, open] = [row, undefined];
      titles.add(wordsOf(row));
    } else if (!isTeamRow(row, header, hasColumns)) {
      open = undefined;
      titles.add(wordsOf(row));
    } else if (otherTable && lastFilled(row) <= lastFilled(otherTable) && !isOwnWidth) {
      leftOut.add(otherTable);
    } else if (open && !(header && hasColumns && !areOneGame(open[0]!, row, header))) {
      open.push(row);
      [closed, open] = [open, undefined];
    } else {
      addGame(row);
    }
  }
  const [other] = leftOut;
  if (other && sources.length === 0) {
    const reason = "found no line score; this table's headings do not number the ends as 1, 2, 3";
    throw new InputError("no-game", reason, { line: other.line });
  }
  if (refusal && !hasSoundGame) throw refusal;
  const message = `left out ${plural(leftOut.size, "table")} whose headings do not number the ends`;
  const warnings: Warning[] = other ? [{ code: "other-table", message, line: other.line }] : [];
  const form = mappings.size > 0 ? "team-rows" : "pasted";
  return { form, sources, mappings: [...mappings.values()], warnings };
}
