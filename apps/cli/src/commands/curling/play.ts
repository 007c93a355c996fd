import {
  type ByTeam,
  type Format,
  type LoggedGame,
  type Player,
  type PlayGameOptions,
  type Skill,
  scoreGame,
  skills,
  type Team,
  teams,
} from "@games/curling";
import { percent, plural, signed } from "@games/internal";
import { type Standing, standingsOf } from "@games/internal/match";
import { type Command, InvalidArgumentError } from "commander";
import { startProgress, warn } from "../../io/messages";
import { print, printJson } from "../../io/output";
import { chooseSeed } from "../../io/seed";
import { formatTable } from "../../io/table";
import { addExamples, integer, oneOf, splitNames } from "../../verb";
import { jobsOption, runJobs } from "../../workers/pool";
import { openShotFile } from "./shot-file";
import { timeOption } from "./skill";
import { formatOption } from "./stones";

/** What a worker needs to play any game of a match. */
export interface Match {
  readonly players: ByTeam<Player>;
  readonly options: PlayGameOptions;
  readonly seed: number;
  readonly keepsShots: boolean;
}

export interface PlayedGame {
  readonly firstHammer: Team;
  readonly ends: readonly (readonly [red: number, yellow: number])[];
  readonly log?: LoggedGame | undefined;
}

interface Options {
  readonly players?: readonly [string, string];
  readonly games: number;
  readonly ends: number;
  readonly format?: Format;
  readonly timeMs?: number;
  readonly seed?: number;
  readonly jobs?: number;
  readonly out?: string;
  readonly json?: boolean;
}

const PLAYERS = [...skills, "simple", ...skills.map((skill) => `simple:${skill}`)];
const DEFAULT_PLAYERS = ["elite", "elite"] as const;

function parsePlayers(text: string): string[] {
  const names = splitNames(text).map(oneOf(PLAYERS));
  if (names.length === 2) return names;
  throw new InvalidArgumentError("Expected two players, as in elite,simple.");
}

const skillIn = (name: string): Skill | undefined => skills.find((skill) => name.endsWith(skill));

function playerOf(name: string, opponent: string): Player {
  const strategy = name.startsWith("simple") ? "simple" : "search";
  return { strategy, skill: skillIn(name) ?? skillIn(opponent) };
}

function formatStandings(standings: readonly (Standing & { name: string })[]): string {
  const rate = (share: number) => percent(share, { decimals: 1 });
  const lead = (points: number) => signed(points, { decimals: 1 });
  return formatTable([
    ["Player", "Won", "Lost", "Win rate", "95% interval", "Lead", "95% interval"],
    ...standings.map((player) => [
      player.name,
      player.wins,
      player.losses,
      rate(player.winRate),
      player.winRateInterval.map(rate).join(" to "),
      lead(player.meanLead),
      player.leadInterval?.map(lead).join(" to ") ?? "",
    ]),
  ]);
}

function formatLineScore(
  { firstHammer, ends }: PlayedGame,
  names: ByTeam<string>,
  totals: ByTeam<number>,
): string {
  return formatTable([
    ["Team", ...ends.map((_, at) => at + 1), "Total"],
    ...teams.map((team, side) => [
      names[team] + (team === firstHammer ? " *" : ""),
      ...ends.map((points) => points[side]!),
      totals[team],
    ]),
  ]);
}

function printMatch(
  played: readonly PlayedGame[],
  names: ByTeam<string>,
  seed: number,
  flags: Options,
): void {
  const { format = "team", ends: scheduledEnds } = flags;
  const games = played.map(({ firstHammer, ends }) => ({
    format,
    scheduledEnds,
    firstHammer,
    names,
    ends,
  }));
  const results = games.map(scoreGame);
  const players = standingsOf(results.map(({ totals }) => teams.map((team) => totals[team]))).map(
    (standing, side) => ({ name: names[teams[side]!], team: teams[side], ...standing }),
  );
  const title = `${plural(played.length, "game")} of ${plural(scheduledEnds, "end")}, taking turns at the first hammer`;
  if (flags.json) printJson({ seed, players, games });
  else if (flags.games > 1) print(title, "", formatStandings(players));
  else print(formatLineScore(played[0]!, names, results[0]!.totals), "", results[0]!.summary);
}

async function play(flags: Options): Promise<void> {
  const { games: count, ends: scheduledEnds, format = "team", timeMs, out } = flags;
  const [red, yellow] = flags.players ?? DEFAULT_PLAYERS;
  const names = red === yellow ? { red: "Red", yellow: "Yellow" } : { red, yellow };
  const file = out === undefined ? undefined : openShotFile(out, { count, scheduledEnds, format });
  if (count > 1 && count % 2 === 1)
    warn("the first hammer is shared evenly only if --games is even");
  const setup: Match = {
    players: { red: playerOf(red, yellow), yellow: playerOf(yellow, red) },
    options: { format, scheduledEnds, timeMs },
    seed: chooseSeed(flags.seed),
    keepsShots: file !== undefined,
  };
  const report = (played: PlayedGame[]) => {
    file?.finish();
    if (!file?.isStandardOutput) printMatch(played, names, setup.seed, flags);
  };
  const played = await runJobs<PlayedGame>({
    script: "curling",
    setup,
    count,
    workers: flags.jobs,
    onProgress: startProgress("playing"),
    onResult({ log, ...rest }, index) {
      file?.add({ ...log!, names }, index);
      return rest;
    },
    onStopped: file?.isStandardOutput ? undefined : report,
  });
  report(played);
}

export function addPlay(game: Command): void {
  const command = game
    .command("play")
    .summary("have two players play a game or a match")
    .description(
      "Play games on all cores. The players machine, elite and club search for each shot, and throw with that skill. The player simple hits, guards or draws by rule, and throws as well as its opponent, or as in simple:club. A match that is stopped prints the standings of its finished games.",
    )
    .option("--players <red,yellow>", `who plays (default: ${DEFAULT_PLAYERS})`, parsePlayers)
    .option("--games <n>", "how many games", integer({ min: 1, max: 10_000 }), 1)
    .option("--ends <count>", "the scheduled ends of each", integer({ min: 1, max: 50 }), 8)
    .addOption(formatOption())
    .addOption(timeOption())
    .option("--seed <n>", "repeat an earlier match", integer())
    .addOption(jobsOption())
    .option(
      "-o, --out <file>",
      "save every shot as CSV as each game ends; review reads at most 100,000 shots",
    )
    .option("--json", "print the standings and line scores as JSON")
    .action(play);
  addExamples(
    command,
    "games curling play --players elite,simple --ends 2 --time-ms 10 -o game.csv",
    "games curling play --players simple:elite,simple:club --games 20 --ends 4",
  );
}
