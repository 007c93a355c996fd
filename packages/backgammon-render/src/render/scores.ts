// A cube decision at every score, as data and in the words that its picture and its text share.
import { checkOptions } from "@games/internal";
import { pointsNeeded } from "../analysis/match-equity";
import type { DescribeOptions } from "../match/describe";
import { checkNames, type Names, nameOf, stakesOf } from "../position/wording";
import { opponentOf } from "../rules/board";
import type { Chances, CubeEquities, Position } from "../types";
import { describeChances, detailsOf } from "./table";

/** What both players should do at one score, and how clear that is. */
export interface ScoreVerdict {
  readonly action: "no double" | "double" | "too good";
  /** The equity lost by the other action. */
  readonly actionMargin: number;
  /** What the opponent should say to a double, right or not. */
  readonly answer: "take" | "pass" | "beaver";
  /** The equity lost by passing a take, or by taking a pass or a beaver. */
  readonly answerMargin: number;
  readonly cube: CubeEquities;
}

/** A cube decision at every score of a match. */
export interface Scores {
  /** Before its roll. */
  readonly position: Position;
  /**
   * At `[m - 1][n - 1]`, the player on roll needs m points and the opponent n. Where n is 1, the
   * Crawford game is over. Null where the cube is dead, since its present value wins the match.
   */
  readonly grid: readonly (readonly (ScoreVerdict | null)[])[];
  /** By the position's own rules if it is a money game, and else without Jacoby or beavers. */
  readonly money: ScoreVerdict;
  /** For money, those of the player on roll. */
  readonly chances?: Chances | undefined;
  readonly level?: string | undefined;
}

const CODES = {
  "no double": "ND",
  double: "D",
  "too good": "TG",
  take: "T",
  pass: "P",
  beaver: "B",
};

/** A verdict's two lines, each a code and a margin. */
export function linesOf(verdict: ScoreVerdict): [code: string, margin: string][] {
  return [
    [CODES[verdict.action], verdict.actionMargin.toFixed(3)],
    [CODES[verdict.answer], verdict.answerMargin.toFixed(3)],
  ];
}

export function verdictText({ action, answer }: ScoreVerdict): string {
  return `${action}, ${answer}`;
}

/** Whether the position's own score is this one. The Crawford game's is none of the grid's. */
export function isOwnScore(position: Position, needs: number, opponentNeeds: number): boolean {
  const [own, other] = pointsNeeded(position);
  return !position.crawford && own === needs && other === opponentNeeds;
}

/** The words around the grid. `mark` is what shows the position's own score. */
export function wordsOf(scores: Scores, names: Names, mark: string) {
  const { position, grid, money } = scores;
  const { turn, cube, matchLength, crawford } = position;
  const details = detailsOf(scores);
  const isMoney = matchLength === 0;
  const isMarked =
    isMoney || grid.some((row, m) => row.some((_, n) => isOwnScore(position, m + 1, n + 1)));
  const own = isMarked
    ? `${mark} marks the position's own ${isMoney ? "stakes" : "score"}.`
    : crawford
      ? "The position is from the Crawford game, so its score is not marked."
      : "The position's own score is past the grid.";
  return {
    title: `${cube.owner ? "Redouble" : "Double"} from ${cube.value} to ${2 * cube.value}, at each score`,
    doubler: nameOf(turn, names),
    opponent: nameOf(opponentOf(turn), names),
    money: `${isMoney ? stakesOf(position, true, false) : "Money"}: ${verdictText(money)}`,
    chances: [describeChances(details), details.level && `(${details.level})`]
      .filter(Boolean)
      .join(" "),
    key: [
      `ND no double, D double, TG too good to double; T take, P pass${money.answer === "beaver" ? ", B beaver" : ""}.`,
      "Each figure is the equity that the other choice loses.",
      "The cube is dead where its present value already wins the match.",
      "Column 1 is post-Crawford. In the Crawford game itself nobody may double.",
      own,
    ],
  };
}

const CELL_WIDTH = 10;

/**
 * The grid of `analyzeScores` as monospace text, in plain ASCII but for the names.
 *
 * @param scores What `analyzeScores` gives.
 * @param options The players' names, for the headings.
 */
export function formatScores(scores: Scores, options: DescribeOptions = {}): string {
  const { names = {} } = checkOptions(options, "options", ["names"]);
  const words = wordsOf(scores, checkNames(names), "A star");
  const lineOf = (head: number | string, cells: readonly string[]) =>
    `${head}`.padStart(2) +
    cells
      .map((cell) => ` ${cell}`.padEnd(CELL_WIDTH))
      .join("")
      .trimEnd();
  const cellOf = (verdict: ScoreVerdict | null, isOwn: boolean) =>
    (verdict
      ? linesOf(verdict).map(([code, margin]) => code.padEnd(3) + margin)
      : ["dead", ""]
    ).map((text, line) => (isOwn && line === 0 ? "*" : " ") + text);
  const rowOf = (head: number | string, cells: readonly string[][]) =>
    [0, 1].map((line) =>
      lineOf(
        line === 0 ? head : "",
        cells.map((cell) => cell[line]!),
      ).trimEnd(),
    );
  return [
    words.title,
    `Rows: the points that ${words.doubler} needs. Columns: those that ${words.opponent} needs.`,
    "",
    lineOf(
      "",
      scores.grid.map((_, n) => ` ${n + 1}`),
    ),
    ...scores.grid.flatMap((row, m) =>
      rowOf(
        m + 1,
        row.map((verdict, n) => cellOf(verdict, isOwnScore(scores.position, m + 1, n + 1))),
      ),
    ),
    "",
    words.money,
    ...rowOf("", [cellOf(scores.money, scores.position.matchLength === 0)]),
    ...(words.chances ? [`${words.doubler} ${words.chances}`] : []),
    "",
    ...words.key,
  ].join("\n");
}
