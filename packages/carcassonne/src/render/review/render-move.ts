import { cleanText, fitText, formatNumber, percent, plural, tag, textTag } from "@games/internal";
import { wrapText } from "@games/internal/wrap";
import { drawFitting } from "../../game/draws";
import type { Game } from "../../game/game";
import { positionOf } from "../../game/position-of";
import { replay } from "../../game/replay";
import { describeRepeats } from "../../review/summary";
import type { ReviewedMove } from "../../review/types";
import { describeVerdict } from "../../review/verdict";
import { formatCell } from "../../tiles/sides";
import type { GameRecord } from "../../types";
import { drawCoordinates } from "../coordinates";
import { Definitions } from "../definitions";
import { drawFigure } from "../draw-figure";
import { boxAround } from "../frame";
import { type Choice, closeUpOf, drawCloseUp, drawLetter } from "./close-up";
import { cornersOf, framesFor } from "./framing";
import { drawLocator } from "./locator";
import { boldAt, drawPage, inkAt, mutedAt, PAGE, type RenderReviewOptions } from "./page";

const COLUMN = (PAGE.width - 3 * PAGE.margin) / 2;
const LOCATOR = { x: PAGE.width - PAGE.margin - 220, y: 20, width: 220, height: 140 };
const HEADER_ROOM = LOCATOR.x - 2 * PAGE.margin;
const STANDING = { top: 112, row: 30, columns: 3 };
const CAPTION = { top: 200, size: 18, line: 23, mostLines: 4 };
/** In the units of the board. */
const COORDINATES_MARGIN = 40;
const KEY =
  "The features at stake are in colour, and fields are hatched for their holders. A dashed cell counts the tiles to come that can fit it, or join or close features there.";

interface Side extends Choice {
  readonly heading: string;
  readonly reason: string;
  readonly chance: number;
}

function sidesOf(move: ReviewedMove): Side[] {
  const { reason, bestReason, stakes, bestStakes, winRate, bestWinRate } = move;
  const heading = move.grade === "best" ? "Best" : "Better";
  return [
    { letter: "A", heading: "Played", move: move.move, stakes, reason, chance: winRate },
    {
      letter: "B",
      heading,
      move: move.best,
      stakes: bestStakes,
      reason: bestReason,
      chance: bestWinRate,
    },
  ];
}

/** Each player's points and meeples before the move. */
function drawStanding({ names, scores, supplies }: Game): string[] {
  const width = HEADER_ROOM / Math.min(names.length, STANDING.columns);
  return names.map((name, player) => {
    const x = PAGE.margin + (player % STANDING.columns) * width;
    const y = STANDING.top + Math.floor(player / STANDING.columns) * STANDING.row;
    const figures = `: ${plural(scores[player]!, "point")}, ${plural(supplies[player]!.meeple, "meeple")}`;
    const text = fitText(cleanText(name), 15, width - 200) + figures;
    return (
      drawFigure("meeple", player, [x + 15, y - 5]) + textTag(text, { x: x + 36, y, ...inkAt(15) })
    );
  });
}

function drawHeader(game: Game, move: ReviewedMove, title: string): string[] {
  const toCome = game.tilesLeft.reduce((sum, { count }) => sum + count, 0);
  const note = `${plural(toCome, "tile")} to come. ${describeRepeats(move)}`.trim();
  return [
    textTag(fitText(title, 22, HEADER_ROOM), { x: PAGE.margin, y: 46, ...boldAt(24) }),
    textTag(fitText(note, 16, HEADER_ROOM), { x: PAGE.margin, y: 74, ...mutedAt(16) }),
    ...drawStanding(game),
  ];
}

function drawCaption(
  { letter, heading, move, chance }: Side,
  lines: string[],
  isExact: boolean,
): string {
  const { top, size, line } = CAPTION;
  const cell = formatCell(move.x, move.y).replaceAll("-", "−");
  const wins = `wins ${percent(chance, { isEstimate: !isExact })}`;
  return [
    drawLetter(letter, [13, top - 7], 13),
    textTag(`${heading} at ${cell}`, { x: 34, y: top, ...boldAt(20) }),
    textTag(wins, { x: COLUMN, y: top, "text-anchor": "end", ...inkAt(size) }),
    ...lines.map((text, row) => textTag(text, { y: top + 30 + row * line, ...inkAt(size) })),
  ].join("");
}

/**
 * One of the `moves` of a record's review, as two close-ups: the move that was made, and the best.
 *
 * @param record The record that was given to `reviewGame`.
 * @param move One of the review's `moves`.
 * @param options The width in pixels.
 */
export function renderReviewedMove(
  record: GameRecord,
  move: ReviewedMove,
  options: RenderReviewOptions = {},
): string {
  const game = replay(record, { move: move.number - 1 });
  drawFitting(positionOf(game), move.move.tile, "move.move.tile");
  const sides = sidesOf(move);
  const views = sides.map((side, at) => closeUpOf(game, side, sides[1 - at]!));
  const board = game.toMap().getAllCoords();
  const frames = framesFor(views, board);
  const captions = sides.map(({ reason }) =>
    wrapText(`It ${reason}.`, CAPTION.size, COLUMN, CAPTION.mostLines),
  );
  const top = CAPTION.top + 22 + CAPTION.line * Math.max(...captions.map(({ length }) => length));
  const boxes = frames.map((frame) => boxAround(cornersOf(frame), COORDINATES_MARGIN));
  const scale = COLUMN / boxes[0]!.width;
  const definitions = new Definitions();
  const columns = sides.map((side, at) => {
    const corner = [-scale * boxes[at]!.x, top - scale * boxes[at]!.y];
    return tag(
      "g",
      { transform: `translate(${PAGE.margin + at * (COLUMN + PAGE.margin)} 0)` },
      drawCaption(side, captions[at]!, move.exact),
      tag(
        "g",
        {
          transform: `translate(${corner.map(formatNumber).join(" ")}) scale(${formatNumber(scale)})`,
        },
        drawCoordinates(boxAround(cornersOf(frames[at]!), 0), COORDINATES_MARGIN),
        drawCloseUp(views[at]!, sides[1 - at]!, frames[at]!, definitions),
      ),
    );
  });
  const name = fitText(cleanText(game.names[game.player]!), 24, 240);
  const title = `Move ${move.number}, ${name}: ${describeVerdict(move)}`;
  const keyTop = Math.ceil(top + scale * boxes[0]!.height) + 20;
  return drawPage(
    {
      height: keyTop + PAGE.margin - 8,
      title,
      description: `The move that was made ${move.reason}. The best ${move.bestReason}.`,
    },
    options,
    String(definitions),
    ...drawHeader(game, move, title),
    drawLocator(board, views, frames, LOCATOR),
    ...columns,
    textTag(KEY, { x: PAGE.margin, y: keyTop, ...mutedAt(13) }),
  );
}
