import { checkArray, checkNumber, checkObject, checkOptions, checkString } from "@games/internal";
import { checkAnalysis } from "../analysis/check-analysis";
import { BLUNDER } from "../analysis/decisions";
import { findErrors } from "../analysis/ratings";
import { joinComments } from "../formats/record/record";
import { findSeats } from "../match/find-player";
import { writeGnubgId } from "../position/ids/gnubg-id";
import { toPosition } from "../position/parse-position";
import { stepsToDraw } from "../position/plays";
import { checkNames, nameOf } from "../position/wording";
import { opponentOf } from "../rules/board";
import { withTurn } from "../rules/turn";
import type { Decision, Match, Position } from "../types";
import { answerOf, questionOf } from "./question";
import type { Card, Problem } from "./types";

/** Options of `makeCards`. They choose among the errors of matches. */
export interface CardOptions {
  /** As for `findErrors`. A match that the player is not in gives no cards. */
  readonly player?: string | undefined;
  /** The least loss that makes a card. The default is 0.08, a blunder. */
  readonly minError?: number | undefined;
}

const CUBE_ERRORS = {
  move: "did not double",
  double: "doubled",
  take: "took",
  drop: "passed",
  beaver: "beavered",
};

/** The GNU ID, which keeps no order of the dice, with the player on roll seated at the bottom. */
function idOf(position: Position): string {
  const { turn, dice, checkers, score, cube } = position;
  const other = opponentOf(turn);
  const owner = cube.owner && (cube.owner === turn ? "bottom" : "top");
  return writeGnubgId({
    ...withTurn(position, "bottom", dice, { bottom: checkers[turn], top: checkers[other] }),
    score: { bottom: score[turn], top: score[other] },
    cube: { value: cube.value, owner },
  });
}

function cardOf(problem: Problem, field: string): Card {
  const position = toPosition(problem.position);
  const text = (key: "caption" | "play" | "answer" | "comment") =>
    checkString(problem[key] ?? "", `${field}.${key}`).trim() || undefined;
  const analysis =
    problem.analysis === undefined
      ? undefined
      : checkAnalysis(problem.analysis, `${field}.analysis`);
  const play = text("play") ?? analysis?.plays[0]?.play;
  // A play that cannot be drawn is refused now, and not when the deck is half written.
  if (play !== undefined) stepsToDraw(position, play);
  const [best, written] = [answerOf(position, play, analysis), text("answer")];
  const comment = joinComments(best && written, text("comment"));
  return {
    id: idOf(position),
    position,
    names: checkNames(problem.names ?? {}),
    question: text("caption") ?? questionOf(position, analysis),
    answer: best || (written ?? ""),
    ...(play !== undefined && { play }),
    ...(analysis && { analysis }),
    ...(comment && { comment }),
    times: 1,
  };
}

/** A card asks one thing, so a roll's two decisions each keep their own half of the analysis. */
function problemOf(error: Decision, match: Match): Problem {
  const { type, player, decision, game, move, loss } = error;
  const { plays, cube, chances, level } = error.analysis!;
  const { players: names, number } = match.games[game - 1]!;
  const isPlay = decision === "play";
  const answersBeaver = type !== "move" && type !== "double" && !error.position.offer;
  const deed = answersBeaver && type === "beaver" ? "raccooned" : CUBE_ERRORS[type];
  const mistake = isPlay ? `played ${error.play}` : deed;
  const where = [match.event, match.date ?? match.tags?.Date, `game ${number}, move ${move}`]
    .filter(Boolean)
    .join(", ");
  return {
    position: isPlay ? error.position : { ...error.position, dice: null },
    // After a beaver the cube has turned, and the double's table does not fit the board.
    ...(answersBeaver
      ? { caption: "Take, pass or raccoon?", answer: `Best: ${error.best}` }
      : { analysis: isPlay ? { plays, error: loss } : { cube, chances, level, error: loss } }),
    names,
    comment: joinComments(
      error.comment,
      `${nameOf(player, names)} ${mistake} and lost ${loss.toFixed(3)} (${where}).`,
    ),
  };
}

function isMatch(source: Match | Problem): source is Match {
  return "games" in source;
}

/**
 * A card for each error of some analysed matches, and for each position given, in their order. A
 * position that recurs gives one card.
 *
 * @param sources Analysed matches and single positions, in any mix. A match without an analysis
 *   gives no cards.
 * @param options Whose errors make cards, and from what loss. By default both players' blunders.
 * @example
 * const [card] = makeCards([{ position: "4HPwATDgc/ABMA:cIkFAAAAAAAE", play: "8/5 6/5" }]);
 * card.question; // => "How do you play 3-1?"
 */
export function makeCards(
  sources: readonly (Match | Problem)[],
  options: CardOptions = {},
): Card[] {
  const { player, minError = BLUNDER } = checkOptions(options, "options", ["player", "minError"]);
  checkNumber(minError, "minError", { min: 0 });
  const all = Array.from(checkArray(sources, "sources"), (source, at) =>
    checkObject(source, `sources[${at}]`),
  );
  const matches = all.filter(isMatch);
  const seats =
    player === undefined
      ? []
      : findSeats(
          matches.map(({ players }) => players),
          player,
        );
  const errorsOf = (match: Match) => {
    const seat = seats[matches.indexOf(match)];
    return player === undefined || seat
      ? findErrors(match, { player: seat, minError, order: "played" })
      : [];
  };
  const cards = new Map<string, Card>();
  for (const [index, source] of all.entries()) {
    const problems = isMatch(source)
      ? errorsOf(source).map((error) => problemOf(error, source))
      : [source];
    for (const problem of problems) {
      const card = cardOf(problem, `sources[${index}]`);
      const first = cards.get(card.id);
      cards.set(
        card.id,
        first ? { ...(first.answer ? first : card), times: first.times + 1 } : card,
      );
    }
  }
  return [...cards.values()];
}
