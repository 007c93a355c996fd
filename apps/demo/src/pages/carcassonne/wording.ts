import {
  cellBox,
  type FigureName,
  formatCell,
  type Game,
  type Move,
  type SpotPoint,
  spotPoints,
} from "@games/carcassonne";
import { plural } from "@games/internal/numbers";
import { capitalised } from "../../ui/format";

const COMPASS = [
  "east",
  "south-east",
  "south",
  "south-west",
  "west",
  "north-west",
  "north",
  "north-east",
];
const MIDDLE_SHARE = 0.15;

export const FIGURE_NAMES: Readonly<Record<FigureName, string>> = {
  meeple: "meeple",
  big: "big meeple",
  pig: "pig",
  builder: "builder",
  abbot: "abbot",
};

const TURNS = ["unturned", "turned right", "upside down", "turned left"];

function placeOnTile({ x, y }: Move, point: SpotPoint): string {
  if (point.type === "monastery" || point.type === "garden") return capitalised(point.type);
  const box = cellBox(x, y);
  const [dx, dy] = [(point.x - box.x) / box.width - 0.5, (point.y - box.y) / box.height - 0.5];
  const direction = COMPASS.at(Math.round(Math.atan2(dy, dx) / (Math.PI / 4)));
  return `${capitalised(point.type)}, ${Math.hypot(dx, dy) < MIDDLE_SHARE ? "middle" : direction}`;
}

/** Such as `Field, north-west`, from where the figure is drawn on the tile in hand. */
export function spotName(game: Game, move: Move): string {
  const { x, y, rotation, spot } = move;
  const points = spotPoints(game.tileInHand!.tile, { x, y, rotation });
  const point = points.find((one) => one.spot === spot)!;
  const name = placeOnTile(move, point);
  const namesakes = points.filter((other) => placeOnTile(move, other) === name);
  return namesakes.length > 1 ? `${name} ${namesakes.indexOf(point) + 1}` : name;
}

export function moveName(game: Game, move: Move): string {
  const figure =
    move.spot &&
    `${FIGURE_NAMES[move.figure ?? "meeple"]} on ${spotName(game, move).toLowerCase()}`;
  const choice = figure || (move.recall ? "recall the abbot" : "no figure");
  return `At ${formatCell(move.x, move.y)}, ${TURNS[move.rotation]}, ${choice}`;
}

export function turnName({ names, player, isExtraTurn }: Game): string {
  return `${names[player]} to play${isExtraTurn ? " again, for the builder" : ""}`;
}

export function tilesToCome(game: Game): number {
  return game.tilesLeft.reduce((sum, { count }) => sum + count, 0);
}

/** A player's name beside their score, which wins nothing once they have resigned. */
export function scorerName({ names, resignations }: Game, player: number): string {
  const hasResigned = resignations.some((each) => each.player === player);
  return `${names[player]}${hasResigned ? " (resigned)" : ""}`;
}

export function standing(game: Game): string {
  const scores = game.scores
    .map((score, player) => `${scorerName(game, player)} ${score}`)
    .join(", ");
  return `${scores}; ${game.isOver ? "finished" : `${plural(tilesToCome(game), "tile")} to come`}`;
}
