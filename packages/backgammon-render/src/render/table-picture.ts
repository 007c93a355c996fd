// An analysis table under a diagram.
import { escapeXml, fitText, tag, textTag, textWidth } from "@games/internal";
import type { Style } from "./style";
import { type AnalysisRow, type AnalysisTable, CHANCES, type FIGURES } from "./table";

// In ems of the table's type.
const ROW_HEIGHT = 1.5;
const BASELINE = 1.1;
const PADDING = 0.4;
const RANK_WIDTH = 1.7;
const FIGURE_WIDTH = 3.8;
const CHANCE_WIDTH = 3.2;
const LEVEL_WIDTH = 5.3;
const LEAST_LABEL_WIDTH = 10;
/** In a wider table the columns stand further apart. */
const SNUG_WIDTH = 36;
/** The headings and the figures that matter less. */
const MINOR = 0.8;
const BOLD = 1.1;
const PLAYED = "played";

export interface Block {
  readonly markup: string;
  readonly height: number;
}

/**
 * Where each column ends. The level gives way where the plays need the room. The chances go only from
 * a small picture, and then all together, since wins alone can make the best play look the worse.
 */
function columnsOf({ head, rows }: AnalysisTable, em: number, x: number, width: number) {
  const label = x + (PADDING + (rows[0]?.rank ? RANK_WIDTH : 0)) * em;
  const spread = Math.max(1, width / em / SNUG_WIDTH);
  const widest = (widthOf: (row: AnalysisRow) => number) => Math.max(...rows.map(widthOf));
  const needed = widest((row) => textWidth(row.label, weightOf(row) * em) + tagWidth(row, em));
  const ends: Partial<Record<(typeof FIGURES)[number], number>> = {};
  let labelEnd = x + width - PADDING * em;
  const claim = (keys: readonly (typeof FIGURES)[number][], ems: number, leaving: number) => {
    const each = ems * spread * em;
    if (!head[keys[0]!] || labelEnd - keys.length * each < label + leaving) return;
    for (const key of keys.toReversed()) {
      ends[key] = labelEnd;
      labelEnd -= each;
    }
  };
  claim(["equity", "difference"], FIGURE_WIDTH, 0);
  claim(CHANCES, CHANCE_WIDTH, Math.min(needed, LEAST_LABEL_WIDTH * em));
  const levelWidth = widest((row) => textWidth(row.level, MINOR)) + PADDING;
  claim(["level"], Math.min(Math.max(levelWidth, CHANCE_WIDTH), LEVEL_WIDTH), needed);
  return { label, labelEnd, ends };
}

function weightOf({ isBest }: AnalysisRow): number {
  return isBest ? BOLD : 1;
}

function tagWidth({ isPlayed }: AnalysisRow, em: number): number {
  return isPlayed ? textWidth(`  ${PLAYED}`, BOLD * MINOR * em) : 0;
}

export function drawTable(table: AnalysisTable, style: Style, top: number, across: number): Block {
  const { layout, theme } = style;
  const { x } = layout.frame;
  const width = across - 2 * x;
  const em = layout.type.note;
  const pitch = Math.round(ROW_HEIGHT * em);
  const columns = columnsOf(table, em, x, width);
  const { ends } = columns;
  const minor = { fill: theme.mutedText, "font-size": MINOR * em };
  const detail = { ...minor, "font-weight": "normal" };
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
        : Math.max(Math.min(em, Math.floor(room / textWidth(row.label, weightOf(row)))), 0.6 * em);
    const label = fitText(row.label, weightOf(row) * size, room);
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
      cell(fitText(row.level, MINOR * em, (LEVEL_WIDTH - PADDING) * em), ends.level, detail),
      ...CHANCES.map((key) => cell(row[key], ends[key], detail)),
      cell(row.equity, ends.equity),
      cell(row.difference, ends.difference),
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
