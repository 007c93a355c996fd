// An analysis table under a diagram.
import { escapeXml, fitText, tag, textTag, textWidth } from "@games/internal";
import type { AnalysisRow, AnalysisTable } from "./analysis-tables";
import type { Style } from "./style";

// In ems of the table's type.
const ROW_HEIGHT = 1.5;
const BASELINE = 1.1;
const PADDING = 0.4;
const RANK_WIDTH = 1.7;
const FIGURE_WIDTH = 4;
const LEVEL_WIDTH = 5;
/** The headings and the figures that matter less. */
const MINOR = 0.8;
const BOLD = 1.1;
const PLAYED = "played";

export interface Block {
  readonly markup: string;
  readonly height: number;
}

/** Where each column ends. The level, and then the chances, give way where the plays need the room. */
function columnsOf({ head, rows }: AnalysisTable, { layout }: Style) {
  const em = layout.type.note;
  const { x, width } = layout.frame;
  const label = x + (PADDING + (rows[0]?.rank ? RANK_WIDTH : 0)) * em;
  const difference = x + width - PADDING * em;
  const equity = difference - FIGURE_WIDTH * em;
  const widest = rows.reduce(
    (most, row) => Math.max(most, textWidth(row.label, BOLD * em) + tagWidth(row, em)),
    0,
  );
  let labelEnd = equity - FIGURE_WIDTH * em;
  const claim = (heading: string, ems: number) => {
    if (!heading || labelEnd - ems * em < label + widest) return undefined;
    labelEnd -= ems * em;
    return labelEnd + ems * em;
  };
  const wins = claim(head.wins, MINOR * FIGURE_WIDTH + PADDING);
  const level = claim(head.level, LEVEL_WIDTH);
  return { label, labelEnd, level, wins, equity, difference };
}

function tagWidth({ isPlayed }: AnalysisRow, em: number): number {
  return isPlayed ? textWidth(`  ${PLAYED}`, BOLD * MINOR * em) : 0;
}

export function drawTable(table: AnalysisTable, style: Style, top: number): Block {
  const { layout, theme } = style;
  const { x, width } = layout.frame;
  const em = layout.type.note;
  const pitch = Math.round(ROW_HEIGHT * em);
  const columns = columnsOf(table, style);
  const minor = { fill: theme.mutedText, "font-size": MINOR * em };
  const rule = (y: number) => tag("rect", { x, y, width, height: 1.5, fill: theme.mutedText });

  function drawRow(row: AnalysisRow, index: number): string {
    const rowTop = top + index * pitch;
    const y = Math.round(rowTop + BASELINE * em);
    const cell = (text: string, end: number | undefined, paint = {}) =>
      text && end ? textTag(text, { x: end, y, "text-anchor": "end", ...paint }) : "";
    const room = columns.labelEnd - columns.label - tagWidth(row, em);
    const size =
      index === 0
        ? MINOR * em
        : Math.max(Math.min(em, Math.floor(room / textWidth(row.label, BOLD))), 0.6 * em);
    const label = fitText(row.label, BOLD * size, room);
    const mark = row.isPlayed
      ? tag(
          "tspan",
          { dx: PADDING * em, fill: theme.arrow, "font-size": MINOR * em, "font-weight": "bold" },
          PLAYED,
        )
      : "";
    const band = { x, y: rowTop, width, height: pitch, fill: theme.arrow, "fill-opacity": 0.1 };
    return tag(
      "g",
      index === 0 ? minor : { "font-weight": row.isBest ? "bold" : undefined },
      row.isPlayed ? tag("rect", band) : "",
      cell(row.rank, columns.label - PADDING * em),
      tag("text", { x: columns.label, y, "font-size": size }, escapeXml(label), mark),
      cell(fitText(row.level, MINOR * em, (LEVEL_WIDTH - PADDING) * em), columns.level, {
        ...minor,
        "font-weight": "normal",
      }),
      cell(row.wins, columns.wins, { ...minor, "font-weight": "normal" }),
      cell(row.equity, columns.equity),
      cell(row.difference, columns.difference),
    );
  }

  const rows = [table.head, ...table.rows];
  const bottom = top + rows.length * pitch;
  const verdictAt = {
    x: columns.label,
    y: Math.round(bottom + BASELINE * em),
    "font-weight": "bold",
  };
  const markup = tag(
    "g",
    { fill: theme.text, "font-size": em },
    ...rows.map(drawRow),
    rule(top + pitch - 1.5),
    rule(bottom),
    table.verdict && textTag(table.verdict, verdictAt),
  );
  return { markup, height: bottom - top + (table.verdict ? pitch : 0) + Math.round(PADDING * em) };
}
