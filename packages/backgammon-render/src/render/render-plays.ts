import {
  checkObject,
  checkOptions,
  checkWidth,
  InputError,
  svgDocument,
  tag,
  textTag,
  textWidth,
} from "@games/internal";
import type { PositionInput } from "../types";
import { playsTable } from "./analysis-tables";
import { describeScene, titleOf } from "./description";
import { drawBackground } from "./draw-board";
import { drawCaption, drawComment } from "./notes";
import { drawDiagram } from "./render-position";
import { createScene, RENDER_OPTIONS, type RenderOptions, type Scene } from "./scene";
import { type AnalysisRow, describeChances, describeTable } from "./table";
import { parts } from "./view";

const USUAL_PLAYS = 3;
const USUAL_WIDTH = 960;
const MOST_COLUMNS = 4;
const GUTTER = 14;
const LABEL_SIZE = 46;
const FIGURES_SIZE = 40;
const CHANCES_SIZE = 36;
const LABEL_HEIGHT = 126;
const CHANCES_HEIGHT = 48;
/** The plays differ only on the board, so the players' lines would say the same under each. */
const LINES = ["pips", "names", "score", "length", "crawford", "turn"] as const;

function drawLabel({ layout, theme }: Scene, row: AnalysisRow): string {
  const x = layout.width / 2;
  const title = `${row.rank} ${row.label}`;
  const size = Math.min(LABEL_SIZE, Math.floor(layout.frame.width / textWidth(title, 1.1)));
  const figures = `${row.equity}${row.difference && ` (${row.difference})`}`;
  const chances = describeChances(row);
  const mark = row.isPlayed
    ? tag("tspan", { dx: 20, fill: theme.arrow, "font-weight": "bold" }, "played")
    : "";
  // A text of several parts is not centred alike by every viewer, so this one is placed by its start.
  const start = x - textWidth(figures + (row.isPlayed ? "  played" : ""), FIGURES_SIZE) / 2;
  return (
    textTag(title, {
      x,
      y: layout.height + LABEL_SIZE,
      fill: theme.text,
      "font-size": size,
      "font-weight": "bold",
      "text-anchor": "middle",
    }) +
    tag(
      "text",
      {
        x: Math.round(start),
        y: layout.height + LABEL_SIZE + 54,
        fill: theme.mutedText,
        "font-size": FIGURES_SIZE,
      },
      figures,
      mark,
    ) +
    (chances &&
      textTag(chances, {
        x,
        y: layout.height + LABEL_SIZE + 54 + CHANCES_HEIGHT,
        fill: theme.mutedText,
        "font-size": Math.min(CHANCES_SIZE, Math.floor(layout.frame.width / textWidth(chances, 1))),
        "text-anchor": "middle",
      }))
  );
}

/**
 * The best plays of an analysis as small boards side by side, each with its arrows and its equity.
 * The one that was made is drawn too. `maxPlays` is 3 by default, and `width` 960.
 *
 * @param position An ID or an object, with dice.
 * @param options As for `renderPosition`, but `analysis` is needed.
 */
export function renderPlays(position: PositionInput, options: RenderOptions): string {
  const {
    width = USUAL_WIDTH,
    maxPlays = USUAL_PLAYS,
    caption,
    comment,
    analysis,
    ...look
  } = checkOptions(options, "options", RENDER_OPTIONS);
  const whole = createScene(position, { ...options, maxPlays, after: false, width: USUAL_WIDTH });
  const { start, view, style, theme } = whole;
  const table = playsTable(start, checkObject(view.analysis, "analysis"), view);
  if (!table) {
    throw new InputError("no-plays", "the analysis has no plays to draw", { field: "analysis" });
  }
  const { rows } = table;
  const columns = Math.ceil(rows.length / Math.ceil(rows.length / MOST_COLUMNS));
  const hide = parts.filter(
    (part) => view.hidden[part] || LINES.includes(part as (typeof LINES)[number]),
  );
  const panelWidth = Math.max(checkWidth(width) / columns, 16);
  const panels = rows.map((row) => {
    const panel = { ...look, hide, width: panelWidth, play: row.play };
    const scene = createScene(start, panel);
    return {
      layout: scene.layout,
      markup: drawDiagram(scene, panel).markup + drawLabel(scene, row),
    };
  });
  const { layout } = panels[0]!;
  const labelHeight = LABEL_HEIGHT + (table.head.wins ? CHANCES_HEIGHT : 0);
  const pitch = { x: layout.width + GUTTER, y: layout.height + labelHeight };
  const fullWidth = columns * pitch.x - GUTTER;
  let markup = panels
    .map((panel, index) => {
      const transform = `translate(${(index % columns) * pitch.x} ${Math.floor(index / columns) * pitch.y})`;
      return tag("g", { transform }, panel.markup);
    })
    .join("");
  let height = Math.ceil(rows.length / columns) * pitch.y;
  const noteScale = columns > 1 ? 2 : 1;
  for (const [text, draw] of [
    [view.caption, drawCaption],
    [view.comment, drawComment],
  ] as const) {
    if (!text) continue;
    const note = draw(text, style, 0, fullWidth / noteScale);
    markup += tag("g", { transform: `translate(0 ${height}) scale(${noteScale})` }, note.markup);
    height += noteScale * note.height;
  }
  return svgDocument(
    {
      width,
      height: Math.max(Math.round((width * height) / fullWidth), 1),
      viewBox: [0, 0, fullWidth, height],
      title: titleOf(whole),
      description:
        describeScene(whole) + describeTable(table) + (view.comment && ` ${view.comment}`),
    },
    drawBackground(theme, fullWidth, height),
    markup,
  );
}
