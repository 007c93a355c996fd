import { mean } from "@games/internal/match";
import type { Game } from "../game/game";
import { isMistake } from "./grades";
import type { ReviewedMove, ReviewedPlayer } from "./types";

/** With two players a move tells the chances of both. With more it tells only its own player's. */
function chancesOf(game: Game, reviewed: readonly ReviewedMove[], player: number) {
  const { players, moves, resignations } = game;
  const chances = [1 / players];
  for (let number = 1; number <= moves.length; number++) {
    const move = reviewed.find((each) => each.number === number);
    const gone = resignations.filter(({ afterMove }) => afterMove < number);
    if (gone.some((each) => each.player === player)) chances.push(0);
    else if (move?.player === player) chances.push(move.winRate);
    else chances.push(move && players - gone.length === 2 ? 1 - move.winRate : chances.at(-1)!);
  }
  return chances;
}

export function sumUp(
  game: Game,
  reviewed: readonly ReviewedMove[],
  player: number,
): ReviewedPlayer {
  const own = reviewed.filter((move) => move.player === player);
  return {
    name: game.names[player]!,
    score: game.scores[player]!,
    meanLoss: own.length === 0 ? 0 : mean(own.map(({ loss }) => loss)),
    mistakes: new Set(
      own.filter(({ grade }) => isMistake(grade)).map(({ missedAt }) => missedAt[0]),
    ).size,
    luck: own.reduce((sum, { luck }) => sum + luck, 0),
    chances: chancesOf(game, reviewed, player),
  };
}
