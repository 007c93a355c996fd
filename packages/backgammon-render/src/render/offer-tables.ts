// The tables of a double and of an offer to resign: what each outcome is worth, and the verdict.
import { cubeVerdict, doubleEquity, rightAnswer, rightOutcome } from "../analysis/cube";
import { nameOf } from "../position/wording";
import type { Analysis, CubeEquities, JudgedResignation, Position } from "../types";
import {
  type AnalysisRow,
  type AnalysisTable,
  detailsOf,
  equityText,
  type TableView,
  tableOf,
  VISIBLE_LOSS,
} from "./table";

const RESIGNED = ["game", "gammon", "backgammon"];

interface Outcome {
  readonly label: string;
  readonly equity: number;
  readonly isPlayed?: boolean;
}

/** The chances are the same whatever is chosen, so they stand once, in the first row. */
function outcomeRows(
  outcomes: readonly Outcome[],
  best: Outcome,
  details: Pick<Analysis, "level" | "chances">,
  view: TableView,
): AnalysisRow[] {
  return outcomes.map((outcome, index) => ({
    rank: "",
    label: outcome.label,
    ...detailsOf(index === 0 ? details : {}),
    equity: equityText(outcome.equity, view),
    difference: outcome === best ? "" : equityText(outcome.equity - best.equity, view),
    isBest: outcome === best,
    isPlayed: outcome.isPlayed ?? false,
  }));
}

/** Where a beaver is right, its row stands in place of the take's. */
export function cubeTable(
  position: Position,
  analysis: Analysis,
  cube: CubeEquities,
  view: TableView,
): AnalysisTable {
  const double = position.cube.owner ? "Redouble" : "Double";
  const outcomes = {
    noDouble: {
      label: `No ${double.toLowerCase()}`,
      equity: cube.noDouble,
      isPlayed: (analysis.cubeError ?? 0) > 0,
    },
    doubleTake:
      rightAnswer(position, cube) === "beaver"
        ? { label: `${double}, beaver`, equity: doubleEquity(position, cube) }
        : { label: `${double}, take`, equity: cube.doubleTake },
    doublePass: { label: `${double}, pass`, equity: cube.doublePass },
  };
  const best = outcomes[rightOutcome(position, cube)];
  return tableOf(
    `Cube, for ${nameOf(position.turn, view.names)}`,
    "Diff.",
    outcomeRows(Object.values(outcomes), best, analysis, view),
    `Best: ${cubeVerdict(position, cube)}`,
  );
}

/** An offer is to be rejected if it would save its maker anything. */
export function answerToResignation({ playOn, resign }: JudgedResignation): "accept" | "reject" {
  return resign - playOn >= VISIBLE_LOSS ? "reject" : "accept";
}

/** To resign is right only where it changes nothing: a smaller offer is rejected, and a larger one loses. */
export function resignationTable(judged: JudgedResignation, view: TableView): AnalysisTable {
  const playOn = { label: "Play on", equity: judged.playOn };
  const resign = { label: `Resign a ${RESIGNED[judged.level - 1]}`, equity: judged.resign };
  const isRight = Math.abs(resign.equity - playOn.equity) < VISIBLE_LOSS;
  const answer = answerToResignation(judged);
  return tableOf(
    `Resignation, for ${nameOf(judged.player, view.names)}`,
    "Diff.",
    outcomeRows([playOn, resign], isRight ? resign : playOn, {}, view),
    isRight ? `Best: resign, ${answer}` : `Best: play on; ${answer} if offered`,
  );
}
