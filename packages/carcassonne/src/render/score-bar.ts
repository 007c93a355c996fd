import {
  cleanText,
  fitText,
  formatNumber,
  palette,
  tag,
  textTag,
  textWidth,
} from "@games/internal";
import type { Game } from "../game/game";
import { drawFigure } from "./draw-figure";
import type { Box } from "./frame";

const CARD = { width: 250, height: 56, gap: 12 };
/** A long name is set smaller before it is cut short. */
const NAME_SIZES = [20, 17, 14];
const NAME_ROOM = 132;

/** The narrowest picture that has room for two players side by side. */
export const SCORE_BAR_WIDTH = 536;

function statusOf(game: Game, player: number, isMarked: boolean): string {
  if (game.resignations.some((each) => each.player === player)) return "resigned";
  if (game.isOver) return isMarked ? "winner" : "";
  const meeples = `${game.supplies[player]!.meeple} in hand`;
  return isMarked ? `${meeples}, ${game.isExtraTurn ? "extra turn" : "to move"}` : meeples;
}

function drawCard(game: Game, player: number): string {
  const { scores, isOver } = game;
  const isMarked = isOver ? game.winners.includes(player) : game.player === player;
  const status = statusOf(game, player, isMarked);
  const name = cleanText(game.names[player]!);
  const size = NAME_SIZES.find((each) => textWidth(name, each) <= NAME_ROOM) ?? NAME_SIZES.at(-1)!;
  const shown = fitText(name, size, NAME_ROOM);
  const { width, height } = CARD;
  return (
    tag("rect", {
      width,
      height,
      rx: 8,
      fill: palette.panel,
      stroke: isMarked ? palette.ink : palette.rule,
      "stroke-width": 1.5,
    }) +
    drawFigure("meeple", player, [27, 29]) +
    textTag(shown, { x: 52, y: status ? 26 : 35, "font-size": size, fill: palette.ink }) +
    (status && textTag(status, { x: 52, y: 45, "font-size": 14, fill: palette.muted })) +
    textTag(String(scores[player]), {
      x: width - 12,
      y: 38,
      "font-size": 28,
      "font-weight": "bold",
      "text-anchor": "end",
      fill: palette.ink,
    })
  );
}

/** A card for each player, below the board and in proportion to it. */
export function drawScoreBar(game: Game, board: Box): { markup: string; height: number } {
  const scale = Math.max(1, board.width / 1100);
  const [across, down] = [CARD.width + CARD.gap, CARD.height + CARD.gap];
  const most = Math.floor((board.width / scale - CARD.gap) / across);
  const rows = Math.ceil(game.players / most);
  const columns = Math.ceil(game.players / rows);
  const left = (board.width / scale - columns * across + CARD.gap) / 2;
  const cards = game.names.map((_, player) => {
    const [x, y] = [left + (player % columns) * across, Math.floor(player / columns) * down];
    return tag("g", { transform: `translate(${formatNumber(x)} ${y})` }, drawCard(game, player));
  });
  const transform = `translate(${board.x} ${board.y + board.height}) scale(${formatNumber(scale)})`;
  return { markup: tag("g", { transform }, ...cards), height: (rows * down + CARD.gap) * scale };
}
