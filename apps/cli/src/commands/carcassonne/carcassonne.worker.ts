import { Game, playGame } from "@games/carcassonne";
import { seating } from "@games/internal/match";
import { serveJobs } from "../../workers/serve";
import { type PlayedGame, seedOfGame, type Table } from "./bot-games";
import { loadBots, seatBots } from "./load-bot";

serveJobs<Table, PlayedGame>(async (table) => {
  const makers = await loadBots(table);
  return async (index, onProgress) => {
    const seed = seedOfGame(table, index);
    const seated = seating(index, makers.length).map((entrant) => makers[entrant]!);
    const game = new Game({ ...table.options, seed, names: seated.map(({ name }) => name) });
    const total = game.tilesLeft.reduce((sum, { count }) => sum + count, game.moves.length + 1);
    const onMove = ({ moves }: Game) => onProgress(moves.length, total);
    await playGame(game, await seatBots(seated, seed), table.isMatch ? {} : { onMove });
    return {
      names: makers.map(({ name }) => name),
      scores: makers.map((maker) => game.scores[seated.indexOf(maker)]!),
      record: table.isMatch ? undefined : game.toRecord(),
    };
  };
});
