// The lines of text above and below the board.
import { escapeXml, fitText, tag, textWidth } from "@games/internal";
import type { Player } from "../types";
import { stakesOf, statusOf } from "../wording";
import { LINE_HEIGHT } from "./layout";
import { rememberPainted } from "./remember";
import { paintOf, type Scene } from "./scene";
import { showsScore } from "./view";

const FONT_SIZE = 20;
const BOLD_SIZE = 1.1 * FONT_SIZE;
const BASELINE = 7;
const NAME_START = 44;
const GAP = 24;
const PIPS_WIDTH = 80;
const SCORE_WIDTH = 60;
const DIGIT_WIDTH = 11;
const CAPTION_SIZES = { largest: 24, smallest: 16 };

function strong({ theme }: Scene, markup: string | number): string {
  return `<tspan fill="${theme.text}" font-weight="bold">${markup}</tspan>`;
}

function middleOf({ layout, view }: Scene, player: Player): number {
  return player === view.near ? layout.height - LINE_HEIGHT / 2 : LINE_HEIGHT / 2;
}

/** The pips, the score and the stakes stand each a gap to the left of the one before. */
function columnsOf({ position, view, layout }: Scene) {
  const digits = String(Math.max(position.score.top, position.score.bottom)).length;
  const scoreWidth = SCORE_WIDTH + DIGIT_WIDTH * digits;
  const pips = layout.width - layout.frame.x - 4;
  const score = view.hidden.pips ? pips : pips - PIPS_WIDTH - GAP;
  const stakes = showsScore(position, view) ? score - scoreWidth - GAP : score;
  return { pipsStart: pips - PIPS_WIDTH, scoreStart: score - scoreWidth, stakesEnd: stakes };
}

function paintFigure(
  scene: Scene,
  player: Player,
  word: string,
  figure: number,
  x: number,
): string {
  const y = middleOf(scene, player) + BASELINE;
  return `<text x="${x}" y="${y}">${word} ${strong(scene, figure)}</text>`;
}

/** The player's checker, as a key to the colours, and the pip count. */
const drawKeyAndPips = /* @__PURE__ */ rememberPainted(
  ({ view, tallies }, player: Player) =>
    (view.hidden.pips ? -1 : tallies[player].pips) * 4 +
    (player === view.near ? 2 : 0) +
    (player === view.light ? 1 : 0),
  (scene, player) => {
    const { fill, edge } = paintOf(scene, player);
    const paint = { fill, stroke: edge, "stroke-width": 1.5 };
    const key = tag("circle", {
      cx: NAME_START - 19,
      cy: middleOf(scene, player),
      r: 11,
      ...paint,
    });
    if (scene.view.hidden.pips) return key;
    return (
      key +
      paintFigure(scene, player, "Pips", scene.tallies[player].pips, columnsOf(scene).pipsStart)
    );
  },
);

const drawScore = /* @__PURE__ */ rememberPainted(
  (scene, player: Player) =>
    (scene.position.score[player] * 1024 + columnsOf(scene).scoreStart) * 2 +
    Number(player === scene.view.near),
  (scene, player) =>
    paintFigure(scene, player, "Score", scene.position.score[player], columnsOf(scene).scoreStart),
);

/** Name and status from the left; pips, score and, on the far line, the stakes from the right. */
function drawPlayerLine(scene: Scene, player: Player): string {
  const { position, view } = scene;
  const { hidden } = view;
  const { stakesEnd } = columnsOf(scene);
  const y = middleOf(scene, player) + BASELINE;
  let markup = drawKeyAndPips(scene, player);
  if (showsScore(position, view)) markup += drawScore(scene, player);
  const stakes = player === view.near ? "" : stakesOf(position, !hidden.length, !hidden.crawford);
  if (stakes) markup += `<text x="${stakesEnd}" y="${y}" text-anchor="end">${stakes}</text>`;

  let who = hidden.turn ? "" : statusOf(position, player, !hidden.dice);
  if (view.names[player]) {
    const room = stakesEnd - NAME_START - textWidth(stakes + who, FONT_SIZE) - GAP;
    const name = escapeXml(fitText(view.names[player], BOLD_SIZE, room));
    who = strong(scene, name) + (who && ` ${who}`);
  } else if (who) who = who[0]!.toUpperCase() + who.slice(1);
  return who ? `${markup}<text x="${NAME_START}" y="${y}">${who}</text>` : markup;
}

export function drawPlayerLines(scene: Scene): string {
  if (!scene.layout.hasPlayerLines) return "";
  const lines = drawPlayerLine(scene, "top") + drawPlayerLine(scene, "bottom");
  return `<g fill="${scene.theme.mutedText}" font-size="${FONT_SIZE}">${lines}</g>`;
}

/** A long caption is set smaller, and at last cut short. */
export function drawCaption({ view, layout, theme }: Scene): string {
  if (!view.caption) return "";
  const room = layout.frame.width;
  const fitting = Math.floor(room / textWidth(view.caption, 1));
  const fontSize = Math.max(CAPTION_SIZES.smallest, Math.min(CAPTION_SIZES.largest, fitting));
  return (
    `<text x="${layout.width / 2}" y="${layout.height + 26}" fill="${theme.text}" font-size="${fontSize}"` +
    ` text-anchor="middle">${escapeXml(fitText(view.caption, fontSize, room))}</text>`
  );
}
