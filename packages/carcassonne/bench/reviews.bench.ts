// Whether a review's mistakes are real. Each flagged move and its better one are played to the end by
// level 4, from the same fresh deals, and the difference in the mover's final lead is what is confirmed.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import {
  type BuiltInBot,
  expertBot,
  Game,
  type GameRecord,
  mctsBot,
  parseRecord,
  type ReviewedMove,
  replay,
  reviewGame,
  suggestMoves,
  type TileMove,
} from "@games/carcassonne";
import { percent, Random, total } from "@games/internal";
import { mean } from "@games/internal/match";
import { formatMs, report } from "../../../tools/timing";

const REAL_LOGS = ["at-the-table/bga", "more-logs"].map((name) => `../shared/carcassonne/${name}`);
/** One pair varies by 19 points, so it takes thousands to judge a few. A grade's moves share them. */
const PAIRS = { real: 3000, fresh: 1200 };
const FRESH_GAMES = { planted: 10, searching: 4 };
/** A planted move looks this much worse than the best at first sight, or up to a point more. */
const PLANTED = { points: 6, share: 0.1 };

const referee = expertBot({ level: 4 });

interface Reviewed {
  readonly record: GameRecord;
  readonly move: ReviewedMove;
}

function reviewAll(name: string, records: readonly GameRecord[]): Reviewed[] {
  const times: number[] = [];
  const moves = records.flatMap((record) => {
    const start = performance.now();
    const review = reviewGame(record);
    times.push(performance.now() - start);
    return review.moves.map((move) => ({ record, move }));
  });
  const longest = formatMs(Math.max(...times));
  report(`${name}: a review`, formatMs(mean(times)), `${longest} at most; ${records.length} games`);
  return moves;
}

function finalLead(dealt: Game, move: TileMove): number {
  const game = dealt.clone();
  game.play(move);
  while (!game.isOver) game.play(referee.chooseMove(game));
  return game.scores[dealt.player]! - game.scores[1 - dealt.player]!;
}

let deals = 0;

function playOut({ record, move }: Reviewed, pairs: number) {
  const before = replay(record, { move: move.number - 1 });
  const losses = Array.from({ length: pairs }, () => {
    const dealt = before.view({ seed: deals++ });
    return finalLead(dealt, move.best) - finalLead(dealt, move.move);
  });
  const confirmed = mean(losses);
  const variance = mean(losses.map((loss) => (loss - confirmed) ** 2)) / (pairs - 1);
  return { claimed: move.loss, confirmed, variance };
}

function reportConfirmed(name: string, moves: readonly Reviewed[], pairs: number): void {
  const playOutAll = (...grades: string[]) => {
    const graded = moves.filter(({ move }) => grades.includes(move.grade));
    return graded.map((each) => playOut(each, Math.ceil(pairs / graded.length)));
  };
  const mistakes = playOutAll("mistake", "blunder");
  const groups = {
    "mistakes and blunders": mistakes,
    "all flagged": mistakes.concat(playOutAll("inaccuracy")),
  };
  for (const [group, results] of Object.entries(groups)) {
    const sumOf = (key: keyof (typeof results)[number]) => total(results.map((each) => each[key]));
    const [claimed, confirmed, error] = [
      sumOf("claimed"),
      sumOf("confirmed"),
      sumOf("variance") ** 0.5,
    ];
    const [each, of] = [confirmed, claimed].map((sum) => (sum / results.length).toFixed(1));
    report(
      `${name}: confirmed for ${group}`,
      results.length === 0 ? "none flagged" : percent(confirmed / claimed),
      results.length === 0
        ? ""
        : `± ${percent(error / claimed)} (standard error); ${each} of ${of} points; ${results.length} moves`,
    );
  }
}

function reportOtherSeed(records: readonly GameRecord[], reviewed: readonly Reviewed[]): void {
  const others = records.flatMap((record) => reviewGame(record, { seed: 1 }).moves);
  const pairs = reviewed.map(({ move }, at) => ({ move, other: others[at]! }));
  for (const grades of [["mistake", "blunder"], ["inaccuracy"]]) {
    const graded = pairs.filter(({ move }) => grades.includes(move.grade));
    const kept = graded.filter(({ other }) => other.missedAt.length > 0).length;
    const change = mean(graded.map(({ move, other }) => Math.abs(move.loss - other.loss)));
    report(
      `people: still flagged with another seed, of ${grades.join(" and ")}`,
      `${kept} of ${graded.length}`,
      `a loss changes by ${change.toFixed(1)} points`,
    );
  }
}

function selfPlay(seed: number, bot: Pick<BuiltInBot, "chooseMove">): GameRecord {
  const game = new Game({ seed });
  while (!game.isOver) game.play(bot.chooseMove(game));
  return game.toRecord();
}

function blunderIn(game: Game, random: Random): TileMove | undefined {
  const suggestions = suggestMoves(game, { playouts: 1 });
  const blunders = suggestions.filter(
    ({ lead }) => Math.floor(suggestions[0]!.lead - lead) === PLANTED.points,
  );
  return random.shuffle(blunders)[0]?.move;
}

function withBlunders(seed: number) {
  const random = new Random(seed);
  const planted: number[] = [];
  const record = selfPlay(seed, {
    chooseMove(game) {
      const blunder = random.next() < PLANTED.share ? blunderIn(game, random) : undefined;
      if (blunder) planted.push(game.moves.length + 1);
      return blunder ?? referee.chooseMove(game);
    },
  });
  return { record, planted };
}

if (REAL_LOGS.every((folder) => existsSync(folder))) {
  const records = REAL_LOGS.flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => /^\d+\.json$/.test(name))
      .map((name) => parseRecord(readFileSync(`${folder}/${name}`))),
  );
  const reviewed = reviewAll("people", records);
  reportOtherSeed(records, reviewed);
  reportConfirmed("people", reviewed, PAIRS.real);
} else {
  report("people", "skipped", "there is no reference data beside the checkout");
}

const games = Array.from({ length: FRESH_GAMES.planted }, (_, seed) => withBlunders(seed));
const ofLevelFour = reviewAll(
  "level 4",
  games.map(({ record }) => record),
);
const isPlanted = ({ record, move }: Reviewed) =>
  games.find((game) => game.record === record)!.planted.includes(move.number);
const blunders = ofLevelFour.filter(isPlanted).map(({ move }) => move);
const flagged = blunders.filter(({ missedAt }) => missedAt.length > 0).length;
report(
  `level 4: planted blunders of ${PLANTED.points} points flagged`,
  percent(flagged / blunders.length),
  `${flagged} of ${blunders.length}; put at ${mean(blunders.map(({ loss }) => loss)).toFixed(1)} points`,
);
reportConfirmed(
  "level 4's own moves",
  ofLevelFour.filter((each) => !isPlanted(each)),
  PAIRS.fresh,
);

const searched = Array.from({ length: FRESH_GAMES.searching }, (_, seed) =>
  selfPlay(seed, mctsBot()),
);
reportConfirmed("mctsBot", reviewAll("mctsBot", searched), PAIRS.fresh);
