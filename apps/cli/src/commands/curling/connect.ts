import { connect, type Socket } from "node:net";
import {
  answerUpdate,
  bestShots,
  type ClientMessage,
  formatClientMessage,
  InputError,
  parseServerMessage,
  type ServerGame,
  type ServerMessage,
  type ServerUpdate,
  scoreGame,
  type Team,
} from "@games/curling";
import { percent } from "@games/internal";
import { type Command, InvalidArgumentError } from "commander";
import { type GrowingFile, openGrowingFile } from "../../io/growing-file";
import { note, warn } from "../../io/messages";
import { print, printJson } from "../../io/output";
import { chooseSeed } from "../../io/seed";
import { integer } from "../../verb";

interface Options {
  readonly name: string;
  readonly timeMs?: number;
  readonly seed?: number;
  readonly out?: string;
  readonly json?: boolean;
}

const LONGEST_LINE = 10e6;
/** How long the server has to say goodbye, once it has given the result. */
const GOODBYE_MS = 2000;
const WARM_UP_MS = 300;
// The first guess at what a move costs beyond its thinking, and how fast a slow move is forgotten.
const LAG = { firstMs: 50, leastMs: 5, fading: 0.8 };
const REASONS: Readonly<Record<string, string>> = {
  concede: "a concession",
  time_limit: "the clock",
};

async function* linesOf(socket: Socket): AsyncIterable<string> {
  let rest = "";
  for await (const chunk of socket.setEncoding("utf8")) {
    const lines = (chunk as string).split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop()!;
    if (rest.length > LONGEST_LINE) throw new Error("the server sent a line of over 10 MB");
    yield* lines.filter((line) => line.trim());
  }
}

/** One side of one game. */
class Client {
  team: Team | null = null;
  names: { red: string; yellow: string } | undefined;
  isOver = false;
  private game: ServerGame | undefined;
  private lagMs = LAG.firstMs;
  /** What the clock would show if the last move had cost only its thinking. */
  private expectedMs: number | undefined;

  constructor(
    private readonly options: Options,
    private seed: number,
  ) {}

  answer(message: ServerMessage): ClientMessage | undefined {
    if (message.cmd === "dc") return { cmd: "dc_ok", name: this.options.name };
    if (message.cmd === "is_ready") return this.getReady(message.team, message.game);
    if (message.cmd === "new_game") this.names = message.names;
    if (message.cmd !== "update") return undefined;
    this.measureLag(message);
    return message.next && message.next === this.team
      ? this.move(message, message.next)
      : undefined;
  }

  private getReady(team: Team | null, game: ServerGame): ClientMessage {
    [this.team, this.game] = [team, game];
    if (game.simulator !== "fcv1")
      warn(`the server's ice is ${game.simulator}; playing as if it were fcv1`);
    note(`playing ${game.scheduledEnds} ends as ${team}`);
    // No clock runs yet, so the tables are built and the code is compiled now.
    const stones = [
      { x: 0, y: -3, team: "red" },
      { x: 0.3, y: 0, team: "yellow" },
    ] as const;
    bestShots(stones, {
      team: "red",
      stonesLeft: 8,
      skill: "machine",
      game: { lead: 0, endsLeft: game.scheduledEnds },
      timeMs: WARM_UP_MS,
    });
    return { cmd: "ready_ok" };
  }

  private measureLag({ position }: ServerUpdate): void {
    const seconds = this.team && position.thinkingTime?.[this.team];
    if (this.expectedMs !== undefined && typeof seconds === "number")
      this.lagMs = Math.max(LAG.leastMs, LAG.fading * this.lagMs, this.expectedMs - 1000 * seconds);
    this.expectedMs = undefined;
  }

  private move(update: ServerUpdate, team: Team): ClientMessage {
    const { end, thrown, thinkingTime } = update.position;
    const { shot, description, winProbability, timeMs } = answerUpdate(update, this.game!, {
      timeMs: this.options.timeMs,
      lagMs: this.lagMs,
      seed: this.seed++,
    });
    this.expectedMs = thinkingTime ? 1000 * thinkingTime[team] - timeMs : undefined;
    const chance =
      winProbability === null
        ? "no time to search"
        : `${percent(winProbability, { isEstimate: true })} to win`;
    // Said once the move has left, since a slow terminal must not run the clock.
    setImmediate(note, `end ${end}, shot ${thrown + 1}: ${description} (${chance})`);
    return { cmd: "move", shot };
  }
}

/** A message of a later version is passed over. Any other fault is the server's, not the user's. */
function readMessage(line: string): ServerMessage | undefined {
  try {
    return parseServerMessage(line);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (error.field !== "cmd") throw new Error(`cannot understand the server: ${error.reason}`);
    warn(`ignored a message from the server: ${error.reason}`);
    return undefined;
  }
}

function printResult(
  { team, names }: Client,
  { reason, position }: ServerUpdate,
  isJson: boolean | undefined,
): void {
  const { lineScore, thinkingTime } = position;
  if (!reason || !lineScore) throw new Error("the server ended the game without a score");
  const { totals, winner, summary } = scoreGame({ ...lineScore, names });
  const cause = Object.hasOwn(REASONS, reason) ? ` It was decided by ${REASONS[reason]}.` : "";
  const verdict = winner === null ? "drew" : winner === team ? "won" : "lost";
  if (isJson)
    printJson({ team, names, winner, reason, totals, ends: lineScore.ends, thinkingTime });
  else print(`${summary}${cause} We played ${team}, and ${verdict}.`);
}

async function playGame(
  socket: Socket,
  client: Client,
  log: GrowingFile | undefined,
  isJson: boolean | undefined,
): Promise<void> {
  for await (const line of linesOf(socket)) {
    const message = readMessage(line);
    if (!message) continue;
    log?.add(`{"from":"server","message":${line.trim()}}\n`);
    if (message.cmd === "game_over") return;
    if (message.cmd === "update" && message.reason && !client.isOver) {
      client.isOver = true;
      if (!log?.isStandardOutput) printResult(client, message, isJson);
      socket.setTimeout(GOODBYE_MS, () => socket.destroy());
    }
    const reply = client.answer(message);
    if (!reply) continue;
    const text = formatClientMessage(reply);
    socket.write(text);
    log?.add(`{"from":"client","message":${text.trim()}}\n`);
  }
}

async function play(host: string, port: number, options: Options): Promise<void> {
  const log = options.out === undefined ? undefined : openGrowingFile(options.out);
  const client = new Client(options, chooseSeed(options.seed));
  // The server listens on IPv4 alone, so a name with both kinds of address has each tried.
  const socket = connect({ host, port, noDelay: true, autoSelectFamily: true });
  socket.once("connect", () => note(`connected to ${host} at port ${port}; waiting for the game`));
  try {
    await playGame(socket, client, log, options.json);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (error instanceof InputError || !code) throw error;
    if (!client.isOver)
      throw new Error(
        `the connection to ${host} at port ${port} failed (${code}); check that the server is running there`,
      );
  } finally {
    socket.destroy();
    log?.close();
  }
  if (!client.isOver) throw new Error("the server closed the connection before the game was over");
}

function parseHost(text: string): string {
  if (text.trim()) return text.trim();
  throw new InvalidArgumentError("Expected the server's name or address.");
}

export function addConnect(game: Command): void {
  game
    .command("connect")
    .summary("play a game on a Digital Curling 3 server")
    .description(
      "Play one game on the Digital Curling 3 server at HOST and PORT, by the rules and errors that it announces and within its clock. The port decides the team. There is no default address, and nothing else is connected to.",
    )
    .argument("<host>", "the server's name or address", parseHost)
    .argument("<port>", "your team's port", integer({ min: 1, max: 65_535 }))
    .option("--name <name>", "the team's name", "games")
    .option(
      "--time-ms <n>",
      "the longest to think about a stone (default: 5000)",
      integer({ min: 0, max: 600_000 }),
    )
    .option("--seed <n>", "for the search's samples", integer())
    .option("-o, --out <file>", "save the exchange as it goes, in a log that review reads")
    .option("--json", "print the result as JSON")
    .addHelpText(
      "after",
      "\nExample, with the address that the organiser gives:\n  games curling connect HOST PORT --name Ash -o game.jsonl",
    )
    .action(play);
}
