// What needs the model, which no page loads until it is asked for.
import {
  expertBot,
  type GameRecord,
  greedyBot,
  mctsBot,
  randomBot,
  replay,
  reviewGame,
  suggestMoves,
} from "@games/carcassonne";
import { type OnProgress, serve } from "../../work/serve";
import type { Seat } from "./seats";

const SEARCH_MS = 1500;
const HINTS = 4;

function botFor(seat: Seat, seed: number) {
  if (seat === "random") return randomBot({ seed });
  if (seat === "greedy") return greedyBot({ seed });
  if (seat === "mcts") return mctsBot({ seed, timeMs: SEARCH_MS });
  const [, level] = seat.split("-");
  return expertBot({ seed, timeMs: SEARCH_MS, level: level ? Number(level) : undefined });
}

const api = {
  // The bot is made anew for each move, and with one seed would always throw the same dice.
  move: ({ record, seat }: { record: GameRecord; seat: Seat }) =>
    botFor(seat, record.moves.length).chooseMove(replay(record).view()),

  hints: (record: GameRecord, onProgress: OnProgress) =>
    suggestMoves(replay(record), { onProgress }).slice(0, HINTS),

  review: (record: GameRecord, onProgress: OnProgress) => reviewGame(record, { onProgress }),
};

export type BotApi = typeof api;

serve(api);
