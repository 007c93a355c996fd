// Runs in a worker. Each game has a new process: a match plays a deck once for each bot, so a
// program that lived on could remember the order of the tiles.
import { basename } from "node:path";
import { show } from "@games/internal";
import { warn } from "../../io/messages";
import { callRisky } from "../../workers/serve";
import { type BotMaker, moveSubject, type SeatedBot, withTimeToStart } from "./bot-maker";
import { wordsOf } from "./program-command";
import { ProgramProcess } from "./program-process";
import {
  endMessage,
  moveMessages,
  readAnswer,
  startMessage,
  turnMessage,
} from "./program-protocol";

/** After a game, a program has this long to save what it has learned. */
const GRACE_MS = 5000;
const ADVICE = "an answer must end with a newline, and be flushed";

function seated(program: ProgramProcess, seat: number, limitMs: number | undefined): SeatedBot {
  let known: { moves: number; player: number } | undefined;
  let nextLimitMs = withTimeToStart(limitMs);
  return {
    watch(game) {
      if (!known) program.tell(startMessage(game, seat));
      const { moves = 0, player = 0 } = known ?? {};
      for (const message of moveMessages(game, moves, player)) program.tell(message);
      known = { moves: game.moves.length, player: game.player };
    },
    chooseMove(view) {
      const legalMoves = view.legalMoves();
      const call = { subject: moveSubject(view), limitMs: nextLimitMs, advice: ADVICE };
      nextLimitMs = limitMs;
      return callRisky(call, async () =>
        readAnswer(await program.ask(turnMessage(view, legalMoves)), legalMoves),
      );
    },
    async leave(game) {
      program.tell(endMessage(game));
      if (await program.close(GRACE_MS)) return;
      const when = `${GRACE_MS / 1000} seconds after the game`;
      warn(`bot ${show(game.names[seat])} was stopped ${when}; it should end when its input does`);
    },
  };
}

export function fromProgram(spec: string, limitMs: number | undefined): BotMaker {
  const words = wordsOf(spec);
  const name = words.map((word) => (word.includes("=") ? word : basename(word))).join(" ");
  const start = { subject: `bot ${show(name)}` };
  return {
    name,
    make: async (_seed, seat) =>
      seated(await callRisky(start, () => ProgramProcess.start(words)), seat, limitMs),
  };
}
