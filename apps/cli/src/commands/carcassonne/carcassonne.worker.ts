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
    const bots = await seatBots(seated, seed);
    const announce = () => {
      for (const bot of bots) bot.watch?.(game);
      if (!table.isMatch) onProgress(game.moves.length, total);
    };
    announce();
    await playGame(game, bots, { onMove: announce });
    await Promise.all(bots.map((bot) => bot.leave?.(game)));
    return {
      names: makers.map(({ name }) => name),
      scores: makers.map((maker) => game.scores[seated.indexOf(maker)]!),
      record: table.wantsRecords ? { ...game.toRecord(), seed } : undefined,
    };
  };
});
