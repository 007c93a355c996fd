// The players' lines, above and below the board.
import { escapeXml, fitText, tag, textWidth } from "@games/internal";
import { stakesOf, statusOf } from "../position/wording";
import type { Player, Position } from "../types";
import { flatten, remember } from "./remember";
import type { Scene } from "./scene";
import { paintOf, type Style } from "./style";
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

const END_OF_FIGURE = "</tspan></text>";

/**
 * The fixed parts of a player's line: the checker that is the key to the colours, and the tags that
 * open each text. From the right come the pips, the score and the stakes, a gap apart.
 */
const lineFrame = /* @__PURE__ */ remember(
  [2, 2, 2, 6, 2],
  (
    { layout, theme }: Style,
    isNear: boolean,
    isLight: boolean,
    hasPips: boolean,
    scoreDigits: number,
    isAway: boolean,
  ) => {
    const em = layout.type.line;
    const gap = Math.round((GAP * em) / layout.type.growth);
    const right = layout.width - layout.frame.x - 4;
    const pipsStart = right - PIPS_WIDTH * em;
    const scoreEnd = hasPips ? pipsStart - gap : right;
    const scoreStart = scoreEnd - Math.round((SCORE_WIDTH + DIGIT_WIDTH * scoreDigits) * em);
    const stakesEnd = scoreDigits > 0 ? scoreStart - gap : scoreEnd;
    const cy = isNear ? layout.height - layout.frame.y / 2 : layout.frame.y / 2;
    const y = cy + Math.round(BASELINE * em);
    const r = Math.round(KEY_RADIUS * em);
    const cx = layout.frame.x + 4 + r;
    const nameStart = cx + r + 8;
    const { fill, edge } = paintOf(theme, isLight);
    const key = tag("circle", { cx, cy, r, fill, stroke: edge, "stroke-width": 1.5 });
    const figure = (x: number, word: string) =>
      `<text x="${x}" y="${y}">${word}<tspan fill="${theme.text}" font-weight="bold">`;
    return {
      keyAndPips: flatten(key + (hasPips ? figure(pipsStart, "Pips ") : "")),
      score: flatten(figure(scoreStart, isAway ? "" : "Score ")),
      stakes: flatten(`<text x="${stakesEnd}" y="${y}" text-anchor="end">`),
      name: flatten(`<text x="${nameStart}" y="${y}">`),
      room: stakesEnd - nameStart,
    };
  },
);

function drawName(name: string, { layout, theme }: Scene, room: number): string {
  const em = layout.type.line;
  const fitting = Math.floor(room / textWidth(name, BOLD));
  const size = Math.max(Math.min(fitting, em), Math.ceil(SMALLEST_NAME * em));
  const sizing = size < em ? ` font-size="${size}"` : "";
  return `<tspan fill="${theme.text}" font-weight="bold"${sizing}>${escapeXml(fitText(name, BOLD * size, room))}</tspan>`;
}

export function stakesShown(
  position: Position,
  { hidden }: Scene["view"],
  isShort = false,
): string {
  return stakesOf(position, !hidden.length, !hidden.crawford, isShort);
}

/** Name and status from the left; pips, score and, on the far line, the stakes from the right. */
function drawPlayerLine(scene: Scene, player: Player, scoreDigits: number): string {
  const { position, view, layout } = scene;
  const { hidden, away } = view;
  const isNear = player === view.near;
  const frame = lineFrame(
    scene.style,
    isNear,
    player === view.light,
    !hidden.pips,
    scoreDigits,
    away,
  );
  let markup = frame.keyAndPips;
  if (!hidden.pips) markup += scene.tallies[player].pips + END_OF_FIGURE;
  if (scoreDigits > 0) {
    markup +=
      frame.score +
      scoreShown(position, view, player) +
      (away ? "</tspan>-away</text>" : END_OF_FIGURE);
  }
  let stakes = isNear || layout.isSmall ? "" : stakesShown(position, view);
  let who = hidden.turn ? "" : statusOf(position, player, !hidden.dice);
  const name = view.names[player];
  if (name) {
    const em = layout.type.line;
    const room = () => frame.room - textWidth(stakes + who, em) - (stakes ? GAP : DIGIT_WIDTH) * em;
    if (textWidth(name, BOLD * em) > room()) stakes &&= stakesShown(position, view, true);
    if (textWidth(name, BOLD * SMALLEST_NAME * em) > room())
      who &&= statusOf(position, player, !hidden.dice, true);
    who = drawName(name, scene, room()) + (who && ` ${who}`);
  } else if (who) who = who[0]!.toUpperCase() + who.slice(1);
  if (stakes) markup += `${frame.stakes}${stakes}</text>`;
  return who ? `${markup}${frame.name}${who}</text>` : markup;
}

const linesGroup = /* @__PURE__ */ remember([], ({ layout, theme }: Style) =>
  flatten(`<g fill="${theme.mutedText}" font-size="${layout.type.line}">`),
);

export function drawPlayerLines(scene: Scene): string {
  const { position, view, layout } = scene;
  if (!layout.hasPlayerLines) return "";
  const widest = view.away
    ? position.matchLength
    : Math.max(position.score.top, position.score.bottom);
  const digits = showsScore(position, view) ? String(widest).length : 0;
  const lines = drawPlayerLine(scene, "top", digits) + drawPlayerLine(scene, "bottom", digits);
  return `${linesGroup(scene.style)}${lines}</g>`;
}
