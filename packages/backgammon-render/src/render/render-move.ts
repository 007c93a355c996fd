// A play that lost equity, beside the best one.
import {
  checkWidth,
  cleanText,
  fitText,
  svgDocument,
  tag,
  textTag,
  textWidth,
} from "@games/internal";
import { BLUNDER, ERROR } from "../analysis/decisions";
import type { PositionInput } from "../types";
import { findPlay, findPlayed } from "./analysis-tables";
import { describeScene, titleOf } from "./description";
import { drawBackground } from "./draw-board";
import { notesOf } from "./notes";
import type { Figure } from "./render-booklet";
import { drawDiagram, renderPosition } from "./render-position";
import { createScene, type RenderOptions, type Scene } from "./scene";
import { VISIBLE_LOSS } from "./table";

const USUAL_WIDTH = 1080;
const GUTTER = 36;
/** The notes span both boards, and their type is this much larger than under one. */
const NOTE_SCALE = 1.2;
// In ems of a note's type.
const HEADING_SIZE = 1.3;
const HEADING_HEIGHT = 2.3;
const BOLD = 1.1;
/** In a square from -1 to 1. They are drawn, since not every font has them. */
const SIGNS = { Played: "M-.8-.8.8.8M.8-.8-.8.8", Best: "M-1 .1-.3.8 1-.8" };

/** One of the two boards. */
interface Side {
  readonly name: keyof typeof SIGNS;
  readonly play: string;
  /** What it lost, in words. */
  readonly cost: string;
}

function costOf(loss: number): string {
  const grade = loss >= BLUNDER ? "Blunder: loses" : loss >= ERROR ? "Error: loses" : "Loses";
  return `${grade} ${loss.toFixed(3)}`;
}

/** Undefined unless the play that was made lost equity, and is the one to be drawn. */
function sidesOf({ start, view }: Scene): [Side, Side] | undefined {
  const { plays = [], error = null } = view.analysis ?? {};
  const made = plays[findPlayed(start, plays, view.play)];
  const play = view.play ?? made?.play;
  if (!plays[0] || play === undefined) return undefined;
  if (view.play !== undefined && plays[findPlay(start, plays, view.play)] !== made)
    return undefined;
  // A file may list too few plays to hold the one made, and still say what it lost.
  const loss = made ? made.loss : (error ?? 0);
  if (loss < VISIBLE_LOSS) return undefined;
  return [
    { name: "Played", play, cost: costOf(loss) },
    { name: "Best", play: plays[0].play, cost: "" },
  ];
}

function headingOf({ name, play }: Side): string {
  return `${name}: ${cleanText(play) || "no move"}`;
}

/** The play made has a cross and a tinted band, as its row in the table has; the best, a tick. */
function drawHeading({ layout, theme }: Scene, side: Side, height: number): string {
  const { x, width } = layout.frame;
  const em = HEADING_SIZE * layout.type.note;
  const color = side.cost ? theme.arrow : theme.text;
  const middle = (x + height) / 2;
  const [start, end] = [x + 1.6 * em, x + width - 0.4 * em];
  const heading = headingOf(side);
  const fitting = (end - start) / textWidth(`${heading}  ${side.cost}`, BOLD);
  const size = Math.floor(Math.max(Math.min(em, fitting), em / 2));
  const room = end - start - textWidth(side.cost, BOLD * size);
  const y = Math.round(middle + 0.35 * size);
  const band = { x, y: x, width, height: height - x, rx: 8, stroke: color, "stroke-width": 2 };
  return tag(
    "g",
    { "font-size": size, "font-weight": "bold" },
    tag("rect", { ...band, fill: side.cost ? color : "none", "fill-opacity": 0.1 }),
    tag("path", {
      d: SIGNS[side.name],
      transform: `translate(${Math.round(x + 0.85 * em)} ${middle}) scale(${Math.round(0.36 * em)})`,
      fill: "none",
      stroke: color,
      "stroke-width": 0.42,
      "stroke-linecap": "round",
      "stroke-linejoin": "round",
    }),
    textTag(fitText(heading, BOLD * size, room), { x: start, y, fill: theme.text }),
    side.cost && textTag(side.cost, { x: end, y, fill: color, "text-anchor": "end" }),
  );
}

function drawSides(whole: Scene, sides: readonly Side[], options: RenderOptions): string {
  const { width = USUAL_WIDTH } = options;
  const look = { ...options, width: Math.max(checkWidth(width) / 2, 16) };
  const scenes = sides.map(({ play }) => createScene(whole.start, { ...look, play }));
  const made = scenes[0]!;
  const { layout, theme } = made;
  const top = Math.round(HEADING_HEIGHT * layout.type.note) + layout.frame.x;
  const boards = scenes.map((scene, index) =>
    tag(
      "g",
      { transform: `translate(${index * (layout.width + GUTTER)} 0)` },
      drawHeading(scene, sides[index]!, top),
      tag("g", { transform: `translate(0 ${top})` }, drawDiagram(scene, options).markup),
    ),
  );
  const fullWidth = 2 * layout.width + GUTTER;
  const notes = notesOf(made, 0, fullWidth / NOTE_SCALE);
  const height = Math.ceil(top + layout.height + NOTE_SCALE * notes.height);
  const headings = sides.map((side) => ` ${headingOf(side)}.${side.cost && ` ${side.cost}.`}`);
  return svgDocument(
    {
      width,
      height: Math.round((width * height) / fullWidth),
      viewBox: [0, 0, fullWidth, height],
      title: titleOf(whole),
      description: describeScene(whole) + headings.join("") + notes.words,
    },
    drawBackground(theme, fullWidth, height),
    ...boards,
    tag(
      "g",
      { transform: `translate(0 ${top + layout.height}) scale(${NOTE_SCALE})` },
      notes.markup,
    ),
  );
}

/**
 * Draws as `renderPosition` does, but where the analysis says that the play lost equity, the best
 * play is on a second board beside it. `width` is then that of both, and 1080 by default.
 *
 * @param position An ID or an object, as it was before the play.
 * @param options As for `renderPosition`. Without `play`, it draws the one that `analysis` marks as
 *   played.
 * @example
 * const plays = [
 *   { play: "8/5 6/5", equity: 0.2, loss: 0 },
 *   { play: "24/20", equity: 0, loss: 0.2 },
 * ];
 * const svg = renderMove("4HPwATDgc/ABMA:cIkFAAAAAAAE", { play: "24/20", analysis: { plays } });
 * svg.includes("Best: 8/5 6/5"); // => true
 */
export function renderMove(position: PositionInput, options: RenderOptions = {}): string {
  const scene = createScene(position, options);
  const sides = sidesOf(scene);
  return sides ? drawSides(scene, sides, options) : renderPosition(scene.start, options);
}

/**
 * What `renderMove` draws, as a figure for `renderBooklet` that takes the room that it needs. The
 * booklet gives it its theme and width.
 *
 * @param position An XGID, GNU ID or OGID, or an object with at least `checkers`.
 * @param options As for `renderMove`.
 */
export function makeFigure(position: PositionInput, options: RenderOptions = {}): Figure {
  const scene = createScene(position, options);
  return {
    draw: (look) => renderMove(position, { ...options, ...look }),
    isTall: scene.view.analysis !== undefined,
    isWide: sidesOf(scene) !== undefined,
  };
}
