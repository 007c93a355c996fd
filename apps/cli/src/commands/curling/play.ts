import {
  type ByTeam,
  type Format,
  formatShotLog,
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
import { mean, meanInterval, wilsonInterval } from "@games/internal/match";
import { type Command, InvalidArgumentError } from "commander";
import { startProgress, warn } from "../../io/messages";
import { print, printJson, writeOutput } from "../../io/output";
import { chooseSeed } from "../../io/seed";
import { formatTable } from "../../io/table";
import { addExamples, integer, oneOf } from "../../verb";
import { jobsOption, runJobs } from "../../workers/pool";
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
  readonly log: LoggedGame | undefined;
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
  const names = text.split(",").map((name) => oneOf(PLAYERS)(name.trim()));
  if (names.length === 2) return names;
  throw new InvalidArgumentError("Expected two players, as in elite,simple.");
}

const skillIn = (name: string): Skill | undefined => skills.find((skill) => name.endsWith(skill));

function playerOf(name: string, opponent: string): Player {
  const strategy = name.startsWith("simple") ? "simple" : "search";
  return { strategy, skill: skillIn(name) ?? skillIn(opponent) ?? "elite" };
}

function standingOf(team: Team, name: string, totals: readonly ByTeam<number>[]) {
  const leads = totals.map((total) => 2 * total[team] - total.red - total.yellow);
  const wins = leads.filter((lead) => lead > 0).length;
  const winRate = wins / leads.length;
  return {
    name,
    team,
    wins,
    losses: leads.filter((lead) => lead < 0).length,
    winRate,
    winRateInterval: wilsonInterval(winRate, leads.length),
    meanLead: mean(leads),
    leadInterval: meanInterval(leads),
  };
}

function formatStandings(standings: readonly ReturnType<typeof standingOf>[]): string {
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

async function play(flags: Options): Promise<void> {
  const { games: count, ends: scheduledEnds, format = "team", timeMs, out } = flags;
  const [red, yellow] = flags.players ?? DEFAULT_PLAYERS;
  const names = red === yellow ? { red: "Red", yellow: "Yellow" } : { red, yellow };
  if (count > 1 && count % 2 === 1)
    warn("the first hammer is shared evenly only if --games is even");
  const setup: Match = {
    players: { red: playerOf(red, yellow), yellow: playerOf(yellow, red) },
    options: { format, scheduledEnds, timeMs },
    seed: chooseSeed(flags.seed),
    keepsShots: out !== undefined,
  };
  const onProgress = startProgress("playing");
  const played = await runJobs<PlayedGame>({
    script: "curling",
    setup,
    count,
    workers: flags.jobs,
    onProgress,
  });
  if (out !== undefined) {
    await writeOutput(out, formatShotLog(played.map(({ log }) => ({ ...log!, names }))));
    if (out === "-") return;
  }

  const games = played.map(({ firstHammer, ends }) => ({
    format,
    scheduledEnds,
    firstHammer,
    names,
    ends,
  }));
  const results = games.map(scoreGame);
  const totals = results.map((result) => result.totals);
  const players = teams.map((team) => standingOf(team, names[team], totals));
  if (flags.json) return printJson({ seed: setup.seed, players, games });
  if (count === 1)
    return print(formatLineScore(played[0]!, names, totals[0]!), "", results[0]!.summary);
  const title = `${plural(count, "game")} of ${plural(scheduledEnds, "end")}, taking turns at the first hammer`;
  print(title, "", formatStandings(players));
}

export function addPlay(game: Command): void {
  const command = game
    .command("play")
    .summary("have two players play a game or a match")
    .description(
      "Play games on all cores. The players machine, elite and club search for each shot, and throw with that skill. The player simple hits, guards or draws by rule, and throws as well as its opponent, or as in simple:club.",
    )
    .option("--players <red,yellow>", `who plays (default: ${DEFAULT_PLAYERS})`, parsePlayers)
    .option("--games <n>", "how many games", integer({ min: 1, max: 10_000 }), 1)
    .option("--ends <count>", "the scheduled ends of each", integer({ min: 1, max: 50 }), 8)
    .addOption(formatOption())
    .addOption(timeOption())
    .option("--seed <n>", "repeat an earlier match", integer())
    .addOption(jobsOption())
    .option("-o, --out <file>", "save every shot as CSV, which review reads")
    .option("--json", "print the standings and line scores as JSON")
    .action(play);
  addExamples(
    command,
    "games curling play --players elite,simple --ends 2 --time-ms 10 -o game.csv",
    "games curling play --players simple:elite,simple:club --games 20 --ends 4",
  );
}
