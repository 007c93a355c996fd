// The lines of text above and below the board.
import { escapeXml, fitText, textWidth } from "@games/internal";
import { countPips } from "../board";
import type { Player } from "../types";
import { stakesOf, statusOf } from "../wording";
import { LINE_HEIGHT } from "./layout";
import { paintOf, type Scene } from "./scene";
import { showsScore } from "./view";

const FONT_SIZE = 20;
const BOLD_SIZE = 1.1 * FONT_SIZE;
const BASELINE = 7;
const GAP = 24;
const PIPS_WIDTH = 80;
const SCORE_WIDTH = 60;
const DIGIT_WIDTH = 11;
const CAPTION_SIZES = { largest: 24, smallest: 16 };

function strong({ theme }: Scene, markup: string | number): string {
  return `<tspan fill="${theme.text}" font-weight="bold">${markup}</tspan>`;
}

/** Checker, name and status from the left; pips, score and, on the far line, the stakes from the right. */
function drawPlayerLine(scene: Scene, player: Player): string {
  const { position, view, layout } = scene;
  const { hidden } = view;
  const isNear = player === view.near;
  const middle = isNear ? layout.height - LINE_HEIGHT / 2 : LINE_HEIGHT / 2;
  const y = middle + BASELINE;
  let markup = "";
  let right = layout.width - layout.frame.x - 4;
  if (!hidden.pips) {
    right -= PIPS_WIDTH;
    markup += `<text x="${right}" y="${y}">Pips ${strong(scene, countPips(position.checkers[player]))}</text>`;
    right -= GAP;
  }
  if (showsScore(position, view)) {
    const { score } = position;
    right -= SCORE_WIDTH + DIGIT_WIDTH * String(Math.max(score.top, score.bottom)).length;
    markup += `<text x="${right}" y="${y}">Score ${strong(scene, score[player])}</text>`;
    right -= GAP;
  }
  const stakes = isNear ? "" : stakesOf(position, !hidden.length, !hidden.crawford);
  if (stakes) markup += `<text x="${right}" y="${y}" text-anchor="end">${stakes}</text>`;

  const left = layout.frame.x + 34;
  let who = hidden.turn ? "" : statusOf(position, player, !hidden.dice);
  if (view.names[player]) {
    const room = right - left - textWidth(stakes + who, FONT_SIZE) - GAP;
    const name = escapeXml(fitText(view.names[player], BOLD_SIZE, room));
    who = strong(scene, name) + (who && ` ${who}`);
  }
  if (who) markup += `<text x="${left}" y="${y}">${who}</text>`;
  const { fill, edge } = paintOf(scene, player);
  return `${markup}<circle cx="${left - 19}" cy="${middle}" r="11" fill="${fill}" stroke="${edge}" stroke-width="1.5"/>`;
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
