// The players' lines, above and below the board.
import { escapeXml, fitText, textWidth } from "@games/internal";
import type { Player, Position } from "../types";
import { stakesOf, statusOf } from "../wording";
import type { Scene } from "./scene";
import { paintOf } from "./style";
import { scoreShown, showsScore } from "./view";

// In ems of the line's type.
const BASELINE = 0.35;
const KEY_RADIUS = 0.55;
const GAP = 1.2;
const PIPS_WIDTH = 4;
const SCORE_WIDTH = 3;
const DIGIT_WIDTH = 0.55;
const BOLD = 1.1;
/** How far a long name may shrink before it is cut. */
const SMALLEST_NAME = 0.8;

/** The pips, the score and the stakes stand each a gap to the left of the one before. */
function columnsOf({ position, view, layout }: Scene) {
  const em = layout.type.line;
  const largest = view.away
    ? position.matchLength
    : Math.max(position.score.top, position.score.bottom);
  const scoreWidth = Math.round((SCORE_WIDTH + DIGIT_WIDTH * String(largest).length) * em);
  const gap = Math.round((GAP * em) / layout.type.growth);
  const right = layout.width - layout.frame.x - 4;
  const pipsStart = right - PIPS_WIDTH * em;
  const scoreEnd = view.hidden.pips ? right : pipsStart - gap;
  const stakesEnd = showsScore(position, view) ? scoreEnd - scoreWidth - gap : scoreEnd;
  return { pipsStart, scoreStart: scoreEnd - scoreWidth, stakesEnd };
}

/** Such as `13 pt, Crawford` or `3-1`, to leave room for a long name. */
function shortened(phrase: string): string {
  return phrase.replace("-point match", " pt").replace("to play ", "");
}

function drawName(name: string, { layout, theme }: Scene, room: number): string {
  const em = layout.type.line;
  const fitting = Math.floor(room / textWidth(name, BOLD));
  const size = Math.max(Math.min(fitting, em), Math.ceil(SMALLEST_NAME * em));
  const sizing = size < em ? ` font-size="${size}"` : "";
  return `<tspan fill="${theme.text}" font-weight="bold"${sizing}>${escapeXml(fitText(name, BOLD * size, room))}</tspan>`;
}

export function stakesShown(position: Position, { hidden }: Scene["view"]): string {
  return stakesOf(position, !hidden.length, !hidden.crawford);
}

/**
 * From the left, the player's checker as a key to the colours, the name and the status. From the
 * right, the pips, the score and, on the far line, the stakes.
 */
function drawPlayerLine(
  scene: Scene,
  player: Player,
  columns: ReturnType<typeof columnsOf>,
): string {
  const { position, view, layout, theme } = scene;
  const { hidden } = view;
  const em = layout.type.line;
  const isNear = player === view.near;
  const middle = isNear ? layout.height - layout.frame.y / 2 : layout.frame.y / 2;
  const y = middle + Math.round(BASELINE * em);
  const radius = Math.round(KEY_RADIUS * em);
  const keyX = layout.frame.x + 4 + radius;
  const nameX = keyX + radius + 8;
  const { fill, edge } = paintOf(theme, player === view.light);
  const bold = `<tspan fill="${theme.text}" font-weight="bold">`;
  let markup = `<circle cx="${keyX}" cy="${middle}" r="${radius}" fill="${fill}" stroke="${edge}" stroke-width="1.5"/>`;
  if (!hidden.pips) {
    markup += `<text x="${columns.pipsStart}" y="${y}">Pips ${bold}${scene.tallies[player].pips}</tspan></text>`;
  }
  if (showsScore(position, view)) {
    const figure = `${bold}${scoreShown(position, view, player)}</tspan>`;
    markup += `<text x="${columns.scoreStart}" y="${y}">${view.away ? `${figure}-away` : `Score ${figure}`}</text>`;
  }
  let stakes = isNear || layout.isSmall ? "" : stakesShown(position, view);
  let who = hidden.turn ? "" : statusOf(position, player, !hidden.dice);
  const name = view.names[player];
  if (name) {
    const roomBeside = (text: string) =>
      columns.stakesEnd - nameX - textWidth(text + who, em) - (text ? GAP : DIGIT_WIDTH) * em;
    if (textWidth(name, BOLD * em) > roomBeside(stakes)) stakes = shortened(stakes);
    if (textWidth(name, BOLD * SMALLEST_NAME * em) > roomBeside(stakes)) who = shortened(who);
    who = drawName(name, scene, roomBeside(stakes)) + (who && ` ${who}`);
  } else if (who) who = who[0]!.toUpperCase() + who.slice(1);
  if (stakes)
    markup += `<text x="${columns.stakesEnd}" y="${y}" text-anchor="end">${stakes}</text>`;
  return who ? `${markup}<text x="${nameX}" y="${y}">${who}</text>` : markup;
}

export function drawPlayerLines(scene: Scene): string {
  if (!scene.layout.hasPlayerLines) return "";
  const columns = columnsOf(scene);
  const lines = drawPlayerLine(scene, "top", columns) + drawPlayerLine(scene, "bottom", columns);
  return `<g fill="${scene.theme.mutedText}" font-size="${scene.layout.type.line}">${lines}</g>`;
}
