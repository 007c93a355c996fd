// A review as the terminal shows it.
import {
  describeTurningPoints,
  type GameReview,
  type ReviewedShot,
  type ReviewTotals,
  scoreGame,
  teams,
} from "@games/curling";
import { type Cell, percent, signed } from "@games/internal";
import { formatTable } from "../../io/table";

/** A smaller gain is within the model's error. */
const BEST_SHOTS = { most: 3, leastGain: 0.02 };

const points = (value: number) => signed(value, { decimals: 2 });
const gain = (chance: number) => signed(100 * chance, { decimals: 1 });
// Exactly 0 or 1 is the game's result.
const chance = (value: number) => percent(value, { isEstimate: value !== 0 && value !== 1 });
const letter = (index: number) => String.fromCharCode("A".charCodeAt(0) + index);
const isSame = (a: ReviewedShot, b: ReviewedShot) => a.end === b.end && a.number === b.number;

function endLines(review: GameReview): string[] {
  const { names } = scoreGame(review.lineScore);
  const hasTasks = review.shots.some(({ task }) => task);
  return review.ends.flatMap(({ number, hammer, points: score }) => {
    const rows = review.shots
      .filter(({ end }) => end === number)
      .map((shot): Cell[] => {
        const turning = review.turningPoints.findIndex((point) => isSame(point, shot));
        return [
          shot.number,
          names[shot.team],
          shot.name,
          ...(hasTasks ? [shot.task ?? ""] : []),
          points(shot.after.expectedPoints),
          points(shot.gain.expectedPoints),
          chance(shot.after.winProbability),
          gain(shot.gain.winProbability),
          shot.isDoubtful ? "log at fault" : turning < 0 ? "" : `turning point ${letter(turning)}`,
        ];
      });
    const result = score
      ? `${names.red} ${score[0]}, ${names.yellow} ${score[1]}`
      : "not played out";
    const header = [
      "shot",
      "team",
      "result",
      ...(hasTasks ? ["called"] : []),
      "points",
      "change",
      "to win",
      "change",
      "",
    ];
    return [
      `End ${number}, hammer to ${names[hammer]}: ${result}`,
      formatTable([header, ...rows]),
      "",
    ];
  });
}

function totalLines({ totals, positions, lineScore, skill }: GameReview): string[] {
  const { names } = scoreGame(lineScore);
  const hasCalls = teams.some((team) => totals[team].calls);
  const row = (label: string, own: ReviewTotals): Cell[] => [
    label,
    own.shots,
    points(own.gain.expectedPoints),
    gain(own.gain.winProbability),
    ...(hasCalls
      ? [own.calls, own.throws].map((part) => (part ? gain(part.winProbability) : ""))
      : []),
  ];
  const rows = teams.flatMap((team) => [
    row(names[team], totals[team]),
    ...positions.filter((own) => own.team === team).map((own) => row(`  ${own.position}`, own)),
  ]);
  return [
    `Gained on the forecast for ${skill} players, in points and in percentage points of the chance to win:`,
    formatTable([
      ["", "shots", "points", "chance", ...(hasCalls ? ["by calls", "by throws"] : [])],
      ...rows,
    ]),
  ];
}

function bestShotLines({ shots, lineScore }: GameReview): string[] {
  const { names } = scoreGame(lineScore);
  const best = shots
    .filter((shot) => !shot.isDoubtful && shot.gain.winProbability >= BEST_SHOTS.leastGain)
    .sort((a, b) => b.gain.winProbability - a.gain.winProbability)
    .slice(0, BEST_SHOTS.most)
    .map(
      (shot) =>
        `   End ${shot.end}, shot ${shot.number} (${shot.name}): ${names[shot.team]} rose from ${chance(shot.before.winProbability)} to ${chance(shot.after.winProbability)}`,
    );
  return best.length > 0 ? ["", "Shots that gained most:", ...best] : [];
}

function turningPointLines(review: GameReview): string[] {
  const lines = describeTurningPoints(review).flatMap(({ heading, account, advice }, at) => [
    `${letter(at)}. ${heading}. ${account}`.trimEnd(),
    `   ${advice}`,
    `   ${review.turningPoints[at]!.betterCall.text}`,
  ]);
  return [
    "",
    lines.length > 0 ? "Turning points:" : "No shot was costly enough to be a turning point.",
    ...lines,
  ];
}

/** Every shot, and then the summary, which so stays in view on a terminal. */
export function reviewLines(review: GameReview): string[] {
  return [
    ...endLines(review),
    scoreGame(review.lineScore).summary,
    "",
    ...totalLines(review),
    ...bestShotLines(review),
    ...turningPointLines(review),
  ];
}
