// Whether `winRate` comes true, in fresh games of the expert against itself without its search.
import { expertBot, Game, type GameOptions, knownSets, suggestMoves } from "@games/carcassonne";
import { percent, signed } from "@games/internal";
import { mean } from "@games/internal/match";
import { report } from "../../../tools/timing";

const CASES: [name: string, games: number, options: GameOptions][] = [
  ["two players", 1000, {}],
  ["four players", 300, { players: 4 }],
  ["two players with every set", 100, { sets: knownSets }],
];
const BANDS = 10;
/** The last tiles are solved, and say nothing of the model. */
const LEAST_TO_COME = 4;

/** Each move's forecast, and its player's share of the win. */
function playOut(game: Game): { forecast: number; won: number }[] {
  const bot = expertBot({ level: 4 });
  const forecasts: [player: number, forecast: number][] = [];
  while (!game.isOver) {
    const move = bot.chooseMove(game);
    if (game.tilesLeft.reduce((sum, { count }) => sum + count, 0) >= LEAST_TO_COME) {
      forecasts.push([game.player, suggestMoves(game, { moves: [move], playouts: 1 })[0]!.winRate]);
    }
    game.play(move);
  }
  const { winners } = game;
  return forecasts.map(([player, forecast]) => ({
    forecast,
    won: winners.includes(player) ? 1 / winners.length : 0,
  }));
}

for (const [name, count, options] of CASES) {
  const games = Array.from({ length: count }, (_, seed) => playOut(new Game({ ...options, seed })));
  for (let band = 0; band < BANDS; band++) {
    const byGame = games.map((moves) =>
      moves.filter(({ forecast }) => Math.min(BANDS - 1, Math.floor(forecast * BANDS)) === band),
    );
    const moves = byGame.flat();
    const excess = mean(moves.map(({ forecast, won }) => forecast - won));
    // The moves of a game share its result, so the error is taken over games.
    const byGameExcess = byGame.map((own) =>
      own.reduce((sum, { forecast, won }) => sum + forecast - won - excess, 0),
    );
    const margin = (1.96 * Math.hypot(...byGameExcess)) / moves.length;
    report(
      `winRate from ${percent(band / BANDS)}, ${name}: too high by`,
      `${signed(100 * excess, { decimals: 1 })} points`,
      `± ${(100 * margin).toFixed(1)}; ${moves.length} moves; won ${percent(mean(moves.map(({ won }) => won)), { decimals: 1 })}`,
    );
  }
}
