// Ranking the plays of a roll. Every play gets a quick look, and only the better ones a deeper.
import { rounded } from "../analysis/rounded";
import { writePlay } from "../position/notation";
import { applyPlay } from "../position/plays";
import { isSameBoard } from "../rules/board";
import { positionAfter, type Step } from "../rules/turn";
import type { Analysis, AnalyzedPlay, Dice, Position } from "../types";
import type { Evaluation, Evaluator } from "./evaluator";

/** For each further ply, how many plays go on to it, and how far behind the best they may be. */
export const FILTERS = [
  { most: 8, margin: 0.12 },
  { most: 4, margin: 0.04 },
  { most: 3, margin: 0.03 },
];

/** Plays that are all this close leave nothing to decide. */
const ALL_EQUAL = 0.001;

export interface PlayQuestion {
  readonly dice: Dice;
  /** The play that was made. It must be legal. */
  readonly play: string | undefined;
  readonly plies: number;
  /** So many of the best plays get the full depth, however clear the choice. */
  readonly leastDeep: number;
}

interface Candidate extends Evaluation {
  readonly index: number;
  /** The mean of its last two equities. Odd and even plies err in different ways, so this picks better. */
  readonly promise: number;
}

export const levelOf = (plies: number) => `${plies}-ply`;

const bestFirst = (a: Candidate, b: Candidate) => b.plies - a.plies || b.equity - a.equity;

function findPlay(position: Position, listed: readonly Step[][], play: string): number {
  const { checkers } = applyPlay(position, play);
  return listed.findIndex((steps) =>
    isSameBoard(positionAfter(position, steps).checkers, checkers),
  );
}

/** A play that was looked at less deeply than the first, and seems better. */
function findRival(ranked: readonly Candidate[]): Candidate | undefined {
  return ranked.find(({ equity }) => equity > ranked[0]!.equity + ALL_EQUAL);
}

/** A poor play that was looked at deeply only because it was made goes below the better ones. */
function placeMade(ranked: readonly Candidate[], made: number | undefined): readonly Candidate[] {
  const rank = ranked.findIndex(({ index }) => index === made);
  if (rank < 1) return ranked;
  const others = ranked.toSpliced(rank, 1);
  const lastBetter = others.findLastIndex(({ equity }) => equity > ranked[rank]!.equity);
  return others.toSpliced(Math.max(rank, lastBetter + 1), 0, ranked[rank]!);
}

/** The evaluator is set up with the position. */
export function judgePlays(
  evaluator: Evaluator,
  position: Position,
  { dice, play, plies, leastDeep }: PlayQuestion,
): Pick<Analysis, "plays" | "error" | "forced"> {
  const listed = evaluator.listPlays(dice);
  const made = play === undefined ? undefined : findPlay(position, listed, play);
  function judge(index: number, depth: number, earlier?: Candidate): Candidate {
    const evaluation = evaluator.afterPlay(index, depth);
    const promise = (evaluation.equity + (earlier ?? evaluation).equity) / 2;
    return { ...evaluation, index, promise };
  }

  const candidates = listed.map((_, index) => judge(index, 0)).sort(bestFirst);
  function deepen(chosen: readonly Candidate[], depthOf: (old: Candidate) => number): void {
    for (const old of chosen)
      candidates[candidates.indexOf(old)] = judge(old.index, depthOf(old), old);
    candidates.sort(bestFirst);
  }

  const seemsForced = candidates[0]!.equity - candidates.at(-1)!.equity < ALL_EQUAL;
  for (const [depth, { most, margin }] of FILTERS.slice(0, plies).entries()) {
    const ranked = candidates.toSorted((a, b) => b.plies - a.plies || b.promise - a.promise);
    const floor = ranked[0]!.promise - margin;
    const deeper = ranked.filter(
      ({ index, promise, plies: seen }, rank) =>
        index === made || rank < leastDeep || (seen === depth && rank < most && promise >= floor),
    );
    if (deeper.length === 1 && leastDeep === 0) break;
    deepen(deeper, () => depth + 1);
  }
  // A deeper look may put the leaders below a play that was dropped, which then goes on too.
  for (let rival = findRival(candidates); rival; rival = findRival(candidates)) {
    deepen([rival], ({ plies: seen }) => seen + 1);
  }

  const best = candidates[0]!;
  const plays: AnalyzedPlay[] = placeMade(candidates, made).map(
    ({ index, equity, chances, plies: seen }) => {
      const loss = rounded(Math.max(0, best.equity - equity));
      const judged = {
        play: writePlay(listed[index]!),
        equity,
        loss,
        chances,
        level: levelOf(seen),
      };
      return index === made ? { ...judged, played: true } : judged;
    },
  );
  const error = plays.find(({ played }) => played)?.loss ?? null;
  const isForced = seemsForced && (error ?? 0) < ALL_EQUAL;
  return isForced ? { plays, error, forced: true } : { plays, error };
}
