// A board over the grid of its cube decision at every score.
import { fitText, svgDocument, tag, textTag, textWidth } from "@games/internal";
import { describeScene } from "./description";
import { drawBackground } from "./draw-board";
import type { Box } from "./layout";
import { drawComment, notesOf } from "./notes";
import { drawDiagram } from "./render-position";
import { createScene, type RenderOptions } from "./scene";
import {
  isOwnScore,
  linesOf,
  type Scores,
  type ScoreVerdict,
  verdictText,
  wordsOf,
} from "./scores";
import type { Theme } from "./themes";

const CELL = { width: 106, height: 62 };
const GAP = 4;
/** Of the rows' numbers and their name, and of the title with the columns' numbers and name. */
const [LEFT, TOP] = [72, 108];
const [TITLE_SIZE, LABEL_SIZE, FIGURE_SIZE] = [26, 21, 19];
const BOLD = 1.1;
const KEY_SCALE = 0.82;

type Words = ReturnType<typeof wordsOf>;

/** The stronger the double, the stronger the tint, in greys too. The letters say the same. */
function tintOf({ action, answer }: ScoreVerdict, theme: Theme): [string, number] {
  if (action === "no double") return [theme.text, 0.06];
  if (action === "too good") return [theme.mark, 0.3];
  return answer === "pass" ? [theme.arrow, 0.28] : [theme.oddPoint, 0.5];
}

function drawCell(verdict: ScoreVerdict | null, place: Box, isOwn: boolean, theme: Theme): string {
  const box = { ...place, width: place.width - GAP, height: place.height - GAP, rx: 5 };
  const middle = box.x + box.width / 2;
  const frame = isOwn
    ? tag("rect", { ...box, fill: "none", stroke: theme.text, "stroke-width": 4 })
    : "";
  if (!verdict) {
    const paint = { fill: theme.mutedText, "text-anchor": "middle" };
    return frame + textTag("dead", { x: middle, y: box.y + 35, ...paint });
  }
  const [fill, opacity] = tintOf(verdict, theme);
  const lines = linesOf(verdict).map(([code, margin], line) => {
    const y = box.y + 24 + 24 * line;
    return (
      textTag(code, { x: middle - 43, y, "font-size": LABEL_SIZE, "font-weight": "bold" }) +
      textTag(margin, { x: middle + 43, y, "text-anchor": "end" })
    );
  });
  return tag("rect", { ...box, fill, "fill-opacity": opacity }) + frame + lines.join("");
}

/** The name is cut, and never the word after it. */
function named(name: string, rest: string, size: number, room: number): string {
  return `${fitText(name, size, room - textWidth(` ${rest}`, size))} ${rest}`;
}

/** The grid with its headings, and the verdict for money under it. Its top is at 0. */
function drawGrid(
  scores: Scores,
  words: Words,
  theme: Theme,
  { x, width }: Pick<Box, "x" | "width">,
) {
  const { position, grid } = scores;
  const cell = { ...CELL, width: (width - LEFT + GAP) / grid.length };
  const placeOf = (m: number, n: number) => ({
    ...cell,
    x: x + LEFT + n * cell.width,
    y: TOP + m * cell.height,
  });
  const across = { x: x + (LEFT + width) / 2, room: width - LEFT };
  const down = { y: TOP + (grid.length * cell.height) / 2, room: TOP + grid.length * cell.height };
  const axis = (name: string, room: number) => named(name, "needs", BOLD * LABEL_SIZE, room);
  const headings = tag(
    "g",
    { "font-size": LABEL_SIZE, "font-weight": "bold", "text-anchor": "middle" },
    textTag(words.title, { x: x + width / 2, y: 30, "font-size": TITLE_SIZE }),
    textTag(axis(words.opponent, across.room), { x: across.x, y: TOP - 40 }),
    tag(
      "g",
      { transform: `translate(${x + 22} ${down.y}) rotate(-90)` },
      textTag(axis(words.doubler, down.room), { x: 0, y: 0 }),
    ),
    ...grid.map(
      (_, at) =>
        textTag(`${at + 1}`, { x: placeOf(0, at).x + (cell.width - GAP) / 2, y: TOP - 10 }) +
        textTag(`${at + 1}`, { x: x + LEFT - 22, y: placeOf(at, 0).y + 36 }),
    ),
  );
  const cells = grid.flatMap((row, m) =>
    row.map((verdict, n) =>
      drawCell(verdict, placeOf(m, n), isOwnScore(position, m + 1, n + 1), theme),
    ),
  );
  const money = placeOf(grid.length + 0.25, 0);
  const beside = money.x + CELL.width + 10;
  const chances =
    words.chances && named(words.doubler, words.chances, FIGURE_SIZE, x + width - beside);
  const markup = tag(
    "g",
    { fill: theme.text, "font-size": FIGURE_SIZE },
    headings,
    ...cells,
    drawCell(scores.money, { ...money, width: CELL.width }, position.matchLength === 0, theme),
    textTag(words.money, {
      x: beside,
      y: money.y + 24,
      "font-size": LABEL_SIZE,
      "font-weight": "bold",
    }),
    textTag(chances, { x: beside, y: money.y + 48, fill: theme.mutedText }),
  );
  return { markup, height: money.y + money.height + GAP };
}

/** For a screen reader. */
function describeGrid({ grid }: Scores, words: Words): string {
  const rows = grid.map((row, m) => {
    const cells = row.map(
      (verdict, n) =>
        verdict && `${n + 1}${n === 0 ? " after the Crawford game" : ""}, ${verdictText(verdict)}`,
    );
    return ` Needing ${m + 1}${cells[0] ? `, against ${cells.join("; ")}` : ", the cube is dead"}.`;
  });
  return ` ${words.doubler} is on roll.${rows.join("")} ${words.money}.`;
}

/** A long match's grid is wider than the board, and by default the picture grows with it. */
export function drawScores(scores: Scores, options: RenderOptions): string {
  const scene = createScene(scores.position, options);
  const { layout, theme, style } = scene;
  const margin = layout.frame.x;
  const fullWidth = Math.max(layout.width, 2 * margin + LEFT + scores.grid.length * CELL.width);
  const words = wordsOf(scores, scene.view.names, "A frame");
  const diagram = drawDiagram(scene, options);
  const notes = notesOf(scene);
  const top = layout.height + notes.height;
  const grid = drawGrid(scores, words, theme, { x: margin, width: fullWidth - 2 * margin });
  const key = drawComment(words.key.join("\n"), style, 0, fullWidth / KEY_SCALE);
  const height = Math.ceil(top + grid.height + KEY_SCALE * key.height);
  const { width = Math.round((scene.width * fullWidth) / layout.width) } = options;
  return svgDocument(
    {
      width,
      height: Math.round((width * height) / fullWidth),
      viewBox: [0, 0, fullWidth, height],
      title: scene.view.caption || words.title,
      description: describeScene(scene) + diagram.words + notes.words + describeGrid(scores, words),
    },
    drawBackground(theme, fullWidth, height),
    tag(
      "g",
      { transform: `translate(${(fullWidth - layout.width) / 2} 0)` },
      diagram.markup,
      notes.markup,
    ),
    tag("g", { transform: `translate(0 ${top})` }, grid.markup),
    tag("g", { transform: `translate(0 ${top + grid.height}) scale(${KEY_SCALE})` }, key.markup),
  );
}
