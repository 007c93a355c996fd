import { freshSeed, InputError } from "@games/internal";
import type { Command } from "commander";
import { makeOutputBlocking } from "../../../io/blocking";
import { writeToStream } from "../../../io/save-file";
import { addExamples, integer } from "../../../verb";
import { addRuleOptions, gameOptionsOf, type RuleFlags } from "../options";
import { tieOption } from "../read-game";
import { errorFrame, type Frame, type Request, readRequests } from "./frames";
import { Session } from "./session";

const MOST_GAMES = 1024;

interface Flags extends RuleFlags {
  readonly games: number;
  readonly players: number;
  readonly size: number;
  readonly seed?: number;
  readonly autoReset?: boolean;
}

const send = (reply: Frame) => writeToStream(process.stdout, reply);

function replyTo(request: Request, session: Session): Frame {
  try {
    return session.answer(request);
  } catch (error) {
    if (error instanceof InputError) return errorFrame(error);
    throw error;
  }
}

async function runEnv(flags: Flags): Promise<void> {
  if (process.stdin.isTTY || process.stdout.isTTY) {
    const reason =
      'env runs games for a learning program, which starts it and exchanges binary frames with it over pipes; the manual\'s page "Training a network" has a client in Python';
    throw new InputError("terminal", reason);
  }
  const { games, players, size, seed = freshSeed(), autoReset = false } = flags;
  makeOutputBlocking();
  try {
    const setup = { ...gameOptionsOf(flags), players };
    const session = new Session(setup, { games, size, seed, autoReset });
    await send(session.description);
    for await (const request of readRequests(process.stdin)) await send(replyTo(request, session));
  } catch (error) {
    if (error instanceof InputError) await send(errorFrame(error));
    throw error;
  }
}

export function addEnv(game: Command): void {
  const verb = game
    .command("env")
    .description("run many games in step for a learning program, in binary frames over pipes")
    .option(
      "--games <n>",
      `how many slots, up to ${MOST_GAMES}`,
      integer({ min: 1, max: MOST_GAMES }),
      32,
    )
    .option("--players <n>", "2 to 6", integer({ min: 2, max: 6 }), 2)
    .option(
      "--size <n>",
      "the rows and columns of a plane, up to 255",
      integer({ min: 1, max: 255 }),
      21,
    )
    .option("--auto-reset", "have a step of a finished game start a new one");
  addRuleOptions(verb)
    .addOption(tieOption("shared"))
    .option("--seed <n>", "makes the same requests get the same replies", integer())
    .action(runEnv);
  addExamples(verb, "games carcassonne env --games 8 --sets river < /dev/null | tail -c +17");
}
