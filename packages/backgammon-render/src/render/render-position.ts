import { svgDocument } from "@games/internal";
import { writeSteps } from "../position/notation";
import { stepsToDraw } from "../position/plays";
import type { PositionInput } from "../types";
import { describeScene, titleOf } from "./description";
import {
  boardBackground,
  drawBackground,
  drawBoard,
  drawCheckers,
  drawCube,
  drawDice,
} from "./draw-board";
import { checkMarks, describeMark, drawHighlight, drawOverlay } from "./marks";
import { createArrows, drawMove } from "./move";
import { notesOf } from "./notes";
import { drawPlayerLines } from "./player-lines";
import { createScene, type RenderOptions, type Scene } from "./scene";

/** What a play and marks add: under the checkers, over them, and in words. */
const NO_ANNOTATIONS = { under: "", over: "", words: "" };

function annotate(scene: Scene, { marks }: RenderOptions): typeof NO_ANNOTATIONS {
  const play = scene.view.after ? undefined : scene.view.play;
  if (play === undefined && marks === undefined) return NO_ANNOTATIONS;
  const steps = play === undefined ? [] : stepsToDraw(scene.position, play);
  const checked = marks === undefined ? [] : checkMarks(scene, marks);
  const arrows = createArrows(scene);
  const move = drawMove(scene, steps, arrows);
  return {
    under: checked.map((mark) => drawHighlight(scene, mark)).join(""),
    over: move + checked.map((mark) => drawOverlay(scene, mark, arrows)).join(""),
    words: (move && ` Arrows show ${writeSteps(steps)}.`) + checked.map(describeMark).join(""),
  };
}

/** The board with all that is on it and the players' lines, and what is said of its annotations. */
export function drawDiagram(scene: Scene, options: RenderOptions) {
  const { under, over, words } = annotate(scene, options);
  const markup =
    drawBoard(scene) +
    under +
    drawCheckers(scene, "top") +
    drawCheckers(scene, "bottom") +
    drawDice(scene) +
    drawCube(scene) +
    drawPlayerLines(scene) +
    over;
  return { markup, words };
}

/**
 * A position as one self-contained SVG. By default bottom sits near with the light checkers, home
 * is on the right, and the numbers are the mover's.
 *
 * @param position An XGID, GNU ID or OGID, or an object with at least `checkers`.
 * @param options The picture's look, and what to draw on it.
 * @example
 * const svg = renderPosition("4HPwATDgc/ABMA:cIkFAAAAAAAE", { play: "8/5 6/5" });
 * svg.includes("Arrows show 8/5 6/5"); // => true
 */
export function renderPosition(position: PositionInput, options: RenderOptions = {}): string {
  const scene = createScene(position, options);
  const { layout, theme, width } = scene;
  const diagram = drawDiagram(scene, options);
  const notes = notesOf(scene);
  const height = layout.height + notes.height;
  const background =
    notes.height > 0 ? drawBackground(theme, layout.width, height) : boardBackground(scene.style);
  return svgDocument(
    {
      width,
      height: Math.round((width * height) / layout.width),
      viewBox: [0, 0, layout.width, height],
      title: titleOf(scene),
      description: describeScene(scene) + diagram.words + notes.words,
    },
    background + diagram.markup + notes.markup,
  );
}
