// The review of one game of a log. It runs in a worker.
import {
  chooseGame,
  type FrameOptions,
  formatShotLog,
  type LoggedGame,
  type ParsedShotLog,
  parseLineScores,
  parseShotLog,
  playGame,
  reviewGame,
  type Skill,
} from "@games/curling";
import { attempt, problemIn, refusal } from "../../../work/attempt";
import { lastOf } from "../../../work/last-of";
import type { OnProgress } from "../../../work/serve";
import { remarksOn } from "../files/notes";
import { readEnds } from "../game/ends";

interface Question extends FrameOptions {
  /** Undefined for a game that the computer plays against itself. */
  readonly text: string | undefined;
  /** From 1; the first that can be read, if empty. */
  readonly game: string;
  readonly skill: Skill | undefined;
  readonly officialScore: string;
}

const GAMES_LISTED = 1000;
const STARTS_WITH_AN_END = /^\s*\d+[-–:]\d+(?![-–:\d])/;

const lastLog = lastOf<ParsedShotLog>();

function sampleLog(): string {
  // Players by rule need no search, so the game comes at once, and is always the same.
  const player = { strategy: "simple" } as const;
  const game = playGame({ red: player, yellow: player }, { scheduledEnds: 3, seed: 1 });
  return formatShotLog([{ ...game, names: undefined, title: "The computer against itself" }]);
}

/** Bare ends, such as `0-2 2-0`, become a line score with the game's own rules. */
function asLineScores(text: string, { format, scheduledEnds }: LoggedGame): string | undefined {
  if (!STARTS_WITH_AN_END.test(text)) return text.trim() ? text : undefined;
  const ends = readEnds(text);
  const [asLogged, longer] = [scheduledEnds, Math.max(scheduledEnds, ends.length)].map((count) =>
    JSON.stringify({ format, scheduledEnds: count, ends }),
  );
  // A log that stops early may not show how long the game was.
  return attempt(() => parseLineScores(asLogged!)).problem ? longer : asLogged;
}

export function review(question: Question, onProgress: OnProgress) {
  const { text, unit, yAxis, skill, officialScore } = question;
  const log = lastLog([text, unit, yAxis], () =>
    parseShotLog(text ?? sampleLog(), { unit, yAxis }),
  );
  const wanted = question.game || undefined;

  function reviewWith(score: string) {
    const lineScores = asLineScores(score, chooseGame(log, { game: wanted }).game);
    const { game, number, lineScore, warnings, columns } = chooseGame(log, {
      game: wanted,
      lineScores,
    });
    const reviewed = reviewGame(game, { skill, lineScore, onProgress });
    const isOfficial = lineScore && lineScore.ends.length >= reviewed.lineScore.ends.length;
    return {
      review: reviewed,
      number,
      hasOfficialScore: Boolean(isOfficial),
      isScoreFromStones: Boolean(game.isScoreFromStones),
      /** Whether the official scores are those of many games, each found by its title. */
      isScoreShared: Boolean(lineScores && parseLineScores(lineScores).games.length > 1),
      ...remarksOn({ columns: [...log.columns, ...columns], warnings }),
    };
  }

  // A score that is refused, or half typed, does not take the review away.
  const { value, problem } = attempt(() => reviewWith(officialScore));
  if (problem && !problemIn(problem, "lineScore", "lineScores", "ends")) throw refusal(problem);
  return {
    ...(value ?? reviewWith("")),
    scoreProblem: problem,
    count: log.games.length,
    games: log.games.slice(0, GAMES_LISTED).map(({ title, names, error }, at) => ({
      title: title ?? `Game ${at + 1}`,
      about: error?.message ?? Object.values(names ?? {}).join(" v "),
      isUnreadable: Boolean(error),
    })),
  };
}

export type Reviewed = ReturnType<typeof review>;
