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
  if (point.type === "monastery" || point.type === "garden") return point.type;
  const box = cellBox(x, y);
  const [dx, dy] = [(point.x - box.x) / box.width - 0.5, (point.y - box.y) / box.height - 0.5];
  const direction = COMPASS.at(Math.round(Math.atan2(dy, dx) / (Math.PI / 4)));
  return `${point.type}, ${Math.hypot(dx, dy) < MIDDLE_SHARE ? "middle" : direction}`;
}

/** Such as `field, north-west`, from where the figure is drawn on the tile in hand. */
function spotName(game: Game, move: Move): string {
  const { x, y, rotation, spot } = move;
  const points = spotPoints(game.tileInHand!.tile, { x, y, rotation });
  const point = points.find((one) => one.spot === spot)!;
  const name = placeOnTile(move, point);
  const namesakes = points.filter((other) => placeOnTile(move, other) === name);
  return namesakes.length > 1 ? `${name} ${namesakes.indexOf(point) + 1}` : name;
}

export function placeName({ x, y, rotation }: Move): string {
  return `At ${formatCell(x, y)}, ${TURNS[rotation]}`;
}

/** Such as `meeple on city, north`. */
export function choiceName(game: Game, move: Move): string {
  if (!move.spot) return move.recall ? "recall the abbot" : "no figure";
  return `${FIGURE_NAMES[move.figure ?? "meeple"]} on ${spotName(game, move)}`;
}

export const moveName = (game: Game, move: Move) => `${placeName(move)}, ${choiceName(game, move)}`;

export function turnName({ names, player, isExtraTurn }: Game): string {
  return `${names[player]} to play${isExtraTurn ? " again, for the builder" : ""}`;
}

export function tilesLeftName(game: Game): string {
  const count = game.tilesLeft.reduce((sum, kind) => sum + kind.count, 0);
  return `${plural(count, "tile")} left`;
}

export const hasResigned = ({ resignations }: Game, player: number) =>
  resignations.some((each) => each.player === player);

/** A player's name beside their score, which wins nothing once they have resigned. */
export function scorerName(game: Game, player: number): string {
  return `${game.names[player]}${hasResigned(game, player) ? " (resigned)" : ""}`;
}

export function scoresName(game: Game): string {
  // Without it, Player 1 with 4 points would read as Player 1 4.
  const colon = game.names.some((name) => /\d$/.test(name)) ? ":" : "";
  return game.scores
    .map((score, player) => `${scorerName(game, player)}${colon} ${score}`)
    .join(", ");
}

/** An unfinished game's headline, which has room for two scores. */
export function standingName(game: Game): string {
  if (game.players === 2) return `So far: ${scoresName(game)}`;
  const scores = game.scores.map((score, player) => (hasResigned(game, player) ? -1 : score));
  const most = Math.max(...scores);
  const [leader, ...level] = game.names.filter((_, player) => scores[player] === most);
  return `So far: ${level.length > 0 ? `${level.length + 1} level` : `${leader} ahead`} on ${most}`;
}

/** A finished game's headline, such as `Ann won 92 to 85`. The past tense also suits `You`. */
export function resultName(game: Game): string {
  const { names, scores, winners } = game;
  const who = winners.map((player) => names[player]).join(" and ");
  const score = scores[winners[0]!];
  if (winners.length > 1) return `${who} tied at ${score}`;
  const others = scores.filter((_, player) => player !== winners[0] && !hasResigned(game, player));
  if (others.length === 0) return `${who} won by resignation`;
  const second = Math.max(...others);
  return second === score ? `${who} won the tie at ${score}` : `${who} won ${score} to ${second}`;
}
