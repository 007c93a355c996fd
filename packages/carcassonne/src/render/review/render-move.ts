import { cleanText, fitText, formatNumber, percent, plural, tag, textTag } from "@games/internal";
import { wrapText } from "@games/internal/wrap";
import { drawFitting } from "../../game/draws";
import type { Game } from "../../game/game";
import { positionOf } from "../../game/position-of";
import { replay } from "../../game/replay";
import type { ReviewedMove } from "../../review/types";
import { describeVerdict } from "../../review/verdict";
import { formatCell } from "../../tiles/sides";
import type { GameRecord, TileMove } from "../../types";
import { sceneOf } from "../board-scene";
import { COORDINATES_MARGIN, drawCoordinates } from "../coordinates";
import { Definitions } from "../definitions";
import { drawBoard } from "../draw-board";
import { drawFigure } from "../draw-figure";
import { boxAround } from "../frame";
import { boldAt, drawPage, inkAt, mutedAt, PAGE, type RenderReviewOptions } from "./page";

const COLUMN = (PAGE.width - 3 * PAGE.margin) / 2;
const BOARD = { top: 196, tallest: 900, largestScale: 0.9 };

function describeStanding({ names, scores, supplies, tilesLeft }: Game): string {
  const toCome = tilesLeft.reduce((sum, { count }) => sum + count, 0);
  const standings = names.map(
    (name, player) =>
      `${name}: ${plural(scores[player]!, "point")}, ${supplies[player]!.meeple} in hand`,
  );
  return `${standings.join("; ")}. Tiles to come: ${toCome}.`;
}

function drawCaption(heading: string, { x, y }: TileMove, reason: string, chance: string): string {
  return [
    textTag(`${heading} at ${formatCell(x, y).replaceAll("-", "−")}`, { y: 132, ...boldAt(17) }),
    textTag(`wins ${chance}`, { x: COLUMN, y: 132, "text-anchor": "end", ...inkAt(15) }),
    ...wrapText(`It ${reason}.`, 15, COLUMN, 2).map((line, row) =>
      textTag(line, { y: 156 + row * 19, ...inkAt(15) }),
    ),
  ].join("");
}

/** One of the `moves` of a record's review, as two boards: the move that was made, and the best. */
export function renderReviewedMove(
  record: GameRecord,
  move: ReviewedMove,
  options: RenderReviewOptions = {},
): string {
  const game = replay(record, { move: move.number - 1 });
  drawFitting(positionOf(game), move.move.tile, "move.move.tile");
  const sides = [
    { heading: "Played", preview: move.move, reason: move.reason, chance: move.winRate },
    { heading: "Best", preview: move.best, reason: move.bestReason, chance: move.bestWinRate },
  ];
  // Hatching makes a board busy, so it is there only where fields are the point.
  const fieldOwners = move.featureTypes.includes("field");
  const scenes = sides.map(({ preview }) => sceneOf(game, { preview, fieldOwners }));
  const cells = scenes.flatMap(({ map }) => map.getAllCoords());
  const box = boxAround(cells, COORDINATES_MARGIN);
  const scale = Math.min(COLUMN / box.width, BOARD.tallest / box.height, BOARD.largestScale);
  const corner = [(COLUMN - scale * box.width) / 2 - scale * box.x, BOARD.top - scale * box.y];
  const transform = `translate(${corner.map(formatNumber).join(" ")}) scale(${formatNumber(scale)})`;
  const definitions = new Definitions();
  const columns = sides.map(({ heading, preview, reason, chance }, at) =>
    tag(
      "g",
      { transform: `translate(${PAGE.margin + at * (COLUMN + PAGE.margin)} 0)` },
      drawCaption(heading, preview, reason, percent(chance, { isEstimate: !move.exact })),
      tag(
        "g",
        { transform },
        drawCoordinates(boxAround(cells, 0)),
        drawBoard(scenes[at]!, definitions),
      ),
    ),
  );
  const title = cleanText(
    `Move ${move.number}, ${fitText(game.names[game.player]!, 22, 400)}: ${describeVerdict(move)}`,
  );
  const standing = wrapText(cleanText(describeStanding(game)), 14, PAGE.width - 2 * PAGE.margin, 2);
  return drawPage(
    {
      height: Math.ceil(BOARD.top + scale * box.height + PAGE.margin / 2),
      title,
      description: `The move that was made ${move.reason}. The best ${move.bestReason}.`,
    },
    options,
    String(definitions),
    drawFigure("meeple", game.player, [PAGE.margin + 15, 38]),
    textTag(title, { x: PAGE.margin + 40, y: 46, ...boldAt(22) }),
    ...standing.map((line, row) =>
      textTag(line, { x: PAGE.margin, y: 78 + row * 18, ...mutedAt(14) }),
    ),
    ...columns,
  );
}
