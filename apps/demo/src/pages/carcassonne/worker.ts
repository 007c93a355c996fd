import { type GameRecord, greedyBot, randomBot, replay, suggestMoves } from "@games/carcassonne";
import { expose } from "comlink";
import { attempt } from "../../work/attempt";
import type { Seat } from "./fields";

type Progress = (share: number) => void;

const SEARCH_MS = 1500;
const HINTS = 4;

const search = (record: GameRecord, onProgress: Progress) =>
  suggestMoves(replay(record), {
    timeMs: SEARCH_MS,
    onProgress: (done, all) => onProgress(done / all),
  });

const api = {
  move: (record: GameRecord, seat: Seat, onProgress: Progress) =>
    attempt(() => {
      if (seat === "mcts") return search(record, onProgress)[0]!.move;
      // The bot is made anew for each move, and with one seed would always throw the same dice.
      const bot = (seat === "random" ? randomBot : greedyBot)({ seed: record.moves.length });
      return bot.chooseMove(replay(record).view());
    }),

  hints: (record: GameRecord, onProgress: Progress) =>
    attempt(() => search(record, onProgress).slice(0, HINTS)),
};

export type BotApi = typeof api;

expose(api);
