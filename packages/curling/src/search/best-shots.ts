import {
  checkBoolean,
  checkFunction,
  checkInteger,
  checkNumber,
  checkOneOf,
  checkOptions,
  InputError,
} from "@games/internal";
import { FORMATS, keepsHammer, mostPoints, throwsPerEnd } from "../game/format-rules";
import type { Outcome } from "../game/outcome-table";
import { checkEndsLeft, makeForecast, type TableOption } from "../game/win-probability";
import { checkPosition } from "../physics/check-throw";
import { isWithinLines } from "../physics/lines";
import { simulate } from "../physics/simulate";
import { STONES_PER_TEAM } from "../sheet";
import { opponentOf, TEAMS } from "../teams";
import type { Format, Shot, Stones, Team } from "../types";
import { countFor, type Decision, houseBalance } from "./judge";
import { nameShot, type ShotName } from "./name-shot";
import { type ReleaseError, STANDARD_ERROR } from "./release-error";
import { Search, type SearchSettings, type Trial } from "./search";

/** The game around an end, from the thrower's side. */
export interface GameState extends TableOption {
  /** The thrower's total less the opponent's, before this end. */
  readonly lead: number;
  /** The ends to play, with this one; 0 or 1 in an extra end. */
  readonly endsLeft: number;
}

/** Options of `bestShots`. */
export interface BestShotsOptions {
  /** Who throws. */
  readonly team: Team;
  /** The throws left in the end, with this one; 1 by default. If odd, the thrower has the hammer. */
  readonly stonesLeft?: number | undefined;
  /** `team` by default. */
  readonly format?: Format | undefined;
  /** False for the team game without the no-tick rule. */
  readonly noTick?: boolean | undefined;
  /** Play the last two stones for the chance of winning this game, rather than for points. */
  readonly game?: GameState | undefined;
  /** Both teams' standard deviations; by default 0.0076 m/s and 0.0018 rad. */
  readonly releaseError?: Partial<ReleaseError> | undefined;
  /** The most shots to return, up to 10; 3 by default. */
  readonly top?: number | undefined;
  /** Picks the sampled errors; 0 by default. */
  readonly seed?: number | undefined;
  /** Called as the search goes on. */
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
}

/** A shot that `bestShots` recommends. */
export interface ShotAdvice {
  readonly name: ShotName;
  /** The name with its stones, numbered from 1, such as `hit and stick on stone 2 (yellow)`. */
  readonly description: string;
  /** The index of the stone that it is played at, if any. */
  readonly target: number | null;
  readonly shot: Shot;
  /** The stones if it is thrown exactly. */
  readonly stones: Stones;
  /** The mean of `outcomes`. */
  readonly expectedPoints: number;
  /** The thrower's count after the last stone or else after the opponent's reply, best first. */
  readonly outcomes: readonly Outcome[];
  /** With `game`, for the last two stones: the chance of winning. Otherwise null. */
  readonly winProbability: number | null;
}

type Worth = (points: number) => number;

// While stones are to come, those in the house that do not count yet still matter. Once the end is
// over they only break ties, so that an open draw goes to the button.
const BALANCE_WEIGHT = { open: 0.5, over: 1e-4 };
const SINGLE_TAKE_OUTS: readonly ShotName[] = ["hit and stick", "hit and roll", "take-out", "peel"];
const POINT_WEIGHT_WHEN_PLAYING_TO_WIN = 1e-3;

function checkSettings(options: BestShotsOptions): SearchSettings {
  const { releaseError = {}, top = 3, seed = 0, onProgress = () => {} } = options;
  const { speed = STANDARD_ERROR.speed, angle = STANDARD_ERROR.angle } = checkOptions(
    releaseError,
    "releaseError",
    ["speed", "angle"],
  );
  checkFunction(onProgress, "onProgress");
  return {
    error: {
      speed: checkNumber(speed, "releaseError.speed", { min: 0, max: 0.1 }),
      angle: checkNumber(angle, "releaseError.angle", { min: 0, max: 0.02 }),
    },
    top: checkInteger(top, "top", { min: 1, max: 10 }),
    seed,
    onProgress,
  };
}

function refuseSpentTeams(stones: Stones, throwers: readonly Team[], format: Format): void {
  for (const team of throwers) {
    if (stones.filter((stone) => stone?.team === team).length < mostPoints(format)) continue;
    const reason = `${team} has all its stones in play, and none left to throw`;
    throw new InputError("too-many-stones", reason, { field: "stones" });
  }
}

/** The thrower's chance of winning the game after each result of this end. */
function chanceAfter(game: GameState, format: Format, hasHammer: boolean): Worth {
  const { lead, endsLeft, table } = checkOptions(game, "game", ["lead", "endsLeft", "table"]);
  checkInteger(lead, "game.lead");
  if (checkEndsLeft(endsLeft, "game.endsLeft") === 0 && lead !== 0) {
    const reason =
      "the game is over with a lead and no ends left; count this end among the ends left";
    throw new InputError("out-of-range", reason, { field: "game.endsLeft" });
  }
  const forecast = makeForecast(format, table);
  const chances = Array.from({ length: 2 * STONES_PER_TEAM + 1 }, (_, at) => {
    const points = at - STONES_PER_TEAM;
    const isKept = keepsHammer(format, hasHammer ? points : -points);
    return forecast(lead + points, Math.max(0, endsLeft - 1), isKept === hasHammer);
  });
  return (points) => chances[points + STONES_PER_TEAM]!;
}

function advise({ shot, counts }: Trial, before: Stones, chance: Worth | undefined): ShotAdvice {
  const simulation = simulate(before, shot, { contacts: true });
  const mean = (worth: Worth) =>
    counts.reduce((sum, points) => sum + worth(points), 0) / counts.length;
  return {
    ...nameShot(before, shot.team, simulation),
    shot,
    stones: simulation.stones,
    expectedPoints: mean((points) => points),
    outcomes: [...new Set(counts)]
      .sort((a, b) => b - a)
      .map((points) => ({ points, chance: mean((count) => Number(count === points)) })),
    winProbability: chance ? mean(chance) : null,
  };
}

/** Leaves out the runners-up that only remove an own stone, or do worse than throwing one away. */
function worthShowing(shots: readonly ShotAdvice[], before: Stones): ShotAdvice[] {
  const wasted = shots.findIndex(({ name }) => name === "throw-through");
  return shots
    .slice(0, wasted < 0 ? undefined : wasted + 1)
    .filter(({ name, target, shot }, rank) => {
      const isOwnTarget = target !== null && before[target]?.team === shot.team;
      return rank === 0 || !(isOwnTarget && SINGLE_TAKE_OUTS.includes(name));
    });
}

/**
 * Searches speed, angle and turn under release error, and returns a few distinct shots, best first.
 * For the last stone it maximises points or, given `game`, the chance of winning. For an earlier
 * stone it sees as far as the opponent's best reply, and no farther.
 *
 * @example bestShots([{ x: 0, y: 0, team: "yellow" }], { team: "red" })[0].name; // "hit and stick"
 */
export function bestShots(stones: Stones, options: BestShotsOptions): ShotAdvice[] {
  checkOptions(options, "options", [
    "team",
    "stonesLeft",
    "format",
    "noTick",
    "game",
    "releaseError",
    "top",
    "seed",
    "onProgress",
  ]);
  const { team, stonesLeft = 1, format = "team", noTick = true, game } = options;
  const inPlay = checkPosition(stones).map((stone) =>
    stone && isWithinLines(stone.x, stone.y) ? stone : null,
  );
  checkOneOf(team, "team", TEAMS);
  const throws = throwsPerEnd(checkOneOf(format, "format", FORMATS));
  checkInteger(stonesLeft, "stonesLeft", { min: 1, max: throws });
  refuseSpentTeams(inPlay, [team, opponentOf(team)].slice(0, stonesLeft), format);
  const settings = checkSettings(options);

  const seesTheEnd = stonesLeft <= 2;
  const gameChance =
    game === undefined ? undefined : chanceAfter(game, format, stonesLeft % 2 === 1);
  const chance = seesTheEnd ? gameChance : undefined;
  const balanceWeight = seesTheEnd ? BALANCE_WEIGHT.over : BALANCE_WEIGHT.open;
  const decision: Decision = {
    format,
    team,
    thrown: throws - stonesLeft,
    noTick: checkBoolean(noTick, "noTick"),
    stones: inPlay,
    judge(position) {
      const points = countFor(position, team);
      const worth = points + balanceWeight * houseBalance(position, team);
      return chance ? chance(points) + POINT_WEIGHT_WHEN_PLAYING_TO_WIN * worth : worth;
    },
  };
  const search = new Search(decision, settings);
  const shots = (stonesLeft === 1 ? search.lastStone() : search.withReply())
    .sort((a, b) => b.value - a.value)
    .map((trial) => advise(trial, inPlay, chance));
  return worthShowing(shots, inPlay).slice(0, settings.top);
}
