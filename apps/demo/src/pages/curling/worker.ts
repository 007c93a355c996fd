// What needs the model, which no page loads until it is asked for.
import {
  type BestShotsOptions,
  bestShots,
  formatShotLog,
  type LoggedGame,
  type ParsedShotLog,
  parseLineScores,
  parseShotLog,
  playGame,
  reviewGame,
  type Skill,
  type Stones,
} from "@games/curling";
import { attempt, badInput } from "../../work/attempt";
import { lastOf } from "../../work/last-of";
import { type OnProgress, serve } from "../../work/serve";

interface ReviewQuestion {
  readonly text: string;
  /** From 1; the first that can be read, if empty. */
  readonly game: string;
  readonly skill: Skill | undefined;
  readonly officialScore: string;
}

const GAMES_LISTED = 1000;
// These are about points that were read from the stones, which an official score replaces.
const ABOUT_POINTS = ["close-count", "count-disagrees", "ends-assumed"];

const lastLog = lastOf<ParsedShotLog>();

function lineScoreOf(text: string, { title, format }: LoggedGame) {
  const { value, problem } = attempt(() => parseLineScores(text, { format }).games);
  const game = value?.length === 1 ? value[0] : value?.find((one) => title && one.title === title);
  if (game && !game.error) return game;
  const missing = "none of these games has the title of the one under review; give that one alone";
  throw badInput((problem ?? game?.error)?.message ?? missing, "lineScore");
}

function review(question: ReviewQuestion, onProgress: OnProgress) {
  const { games, warnings } = lastLog([question.text], () => parseShotLog(question.text));
  const firstGood = games.findIndex(({ error }) => !error);
  const index = question.game ? Number(question.game) - 1 : Math.max(0, firstGood);
  const game = games[index];
  if (!game) throw badInput(`the log has no game “${question.game}”`);
  if (game.error) throw badInput(game.error.message);
  const { officialScore, skill = game.skill ?? "elite" } = question;
  const lineScore = officialScore.trim() ? lineScoreOf(officialScore, game) : undefined;
  return {
    review: reviewGame(game, { skill, lineScore, onProgress }),
    number: index + 1,
    titles: games
      .slice(0, GAMES_LISTED)
      .map(({ title, error }, at) => (error ? undefined : (title ?? `Game ${at + 1}`))),
    warnings: warnings
      .filter(({ field }) => !field?.startsWith("games[") || field === `games[${index}]`)
      .filter(({ code }) => !(lineScore && ABOUT_POINTS.includes(code))),
  };
}

const api = {
  best: ({ stones, ...options }: BestShotsOptions & { stones: Stones }, onProgress: OnProgress) =>
    bestShots(stones, { ...options, onProgress }),

  review,

  exampleLog(seed: number, onProgress: OnProgress) {
    const player = { skill: "elite" } as const;
    const options = { scheduledEnds: 3, timeMs: 20, seed, onProgress };
    const game = playGame({ red: player, yellow: player }, options);
    return formatShotLog([{ ...game, title: "An example: the computer against itself" }]);
  },
};

export type SearchApi = typeof api;

serve(api);
