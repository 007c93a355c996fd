import { checkOptions } from "@games/internal";
import stringWidth from "fast-string-width";
import { writeSteps } from "../position/notation";
import { toPosition } from "../position/parse-position";
import { stepsToDraw } from "../position/plays";
import { cubeText, nameOf, rollText, stakesOf, statusOf } from "../position/wording";
import { BAR, opponentOf, opposite, tally } from "../rules/board";
import type { Player, Position, PositionInput } from "../types";
import { tablesOf } from "./analysis-tables";
import { STACK_HEIGHT } from "./grid";
import { range } from "./shapes";
import { type AnalysisTable, FIGURES } from "./table";
import {
  positionShown,
  resolveView,
  scoreText,
  showsScore,
  VIEW_OPTIONS,
  type View,
  type ViewOptions,
} from "./view";

function symbolOf(view: View, player: Player): string {
  return player === view.light ? "O" : "X";
}

/** A stack's cell, three characters wide, at a level from its base. */
function cellOf(view: View, player: Player, count: number, level: number): string {
  const isCount = level === STACK_HEIGHT - 1 && count > STACK_HEIGHT;
  if (isCount) return `${view.hidden.counts ? "+" : count} `.padStart(3);
  return level < count ? ` ${symbolOf(view, player)} ` : "   ";
}

/** A player's own row of twelve points: its edge with the numbers, then its levels. */
function drawRow({ checkers }: Position, view: View, player: Player): string[] {
  const opponent = opponentOf(player);
  const points = range(12).map((index) => (view.home === "right" ? 12 - index : index + 1));
  const across = (cells: string[], side: string, bar: string) =>
    side + cells.slice(0, 6).join("") + bar + cells.slice(6).join("") + side;
  const numbers = points.map((point) => {
    const number = view.hidden.numbers ? "" : view.numbers === player ? point : opposite(point);
    return `${number}-`.padStart(3, "-");
  });
  // A checker on the bar waits beside the board where it enters, which is this player's home.
  const onBar = view.hidden.bar ? 0 : (checkers[opponent][BAR] ?? 0);
  const levels = range(STACK_HEIGHT).map((level) => {
    const cells = points.map((point) => {
      const own = checkers[player][point];
      if (own) return cellOf(view, player, own, level);
      return cellOf(view, opponent, checkers[opponent][opposite(point)] ?? 0, level);
    });
    return across(cells, "|", `|${cellOf(view, opponent, onBar, STACK_HEIGHT - 1 - level)}|`);
  });
  return [across(numbers, "+", "-----"), ...levels];
}

function drawPlayerLine(position: Position, view: View, player: Player): string {
  const { hidden } = view;
  const off = tally(position.checkers[player]).off;
  const status = hidden.turn ? "" : statusOf(position, player, !hidden.dice);
  const name = hidden.names ? "" : nameOf(player, view.names);
  return [
    [`${symbolOf(view, player)}:`, name, status].filter(Boolean).join(" "),
    showsScore(position, view) && scoreText(position, view, player),
    !hidden.pips && `pips ${tally(position.checkers[player]).pips}`,
    !hidden.trays && off > 0 && `${off} off`,
  ]
    .filter(Boolean)
    .join("  ");
}

/** After a blank line. A star marks the play that was made. */
function drawTable({ head, rows, verdict }: AnalysisTable): string {
  const all = [head, ...rows];
  const keys = (["rank", "label", ...FIGURES] as const).filter((key) =>
    all.some((row) => row[key]),
  );
  const lines = all.map((row) => {
    const cells = keys.map((key) => {
      const width = Math.max(...all.map((other) => stringWidth(other[key])));
      const padding = " ".repeat(width - stringWidth(row[key]));
      return key === "label" || key === "level" ? row[key] + padding : padding + row[key];
    });
    return `${row.isPlayed ? "*" : " "} ${cells.join("  ")}`.trimEnd();
  });
  return ["", ...lines, ...(verdict ? [`  ${verdict}`] : [])].join("\n");
}

/**
 * A position as a monospace board for terminals and forums, in plain ASCII but for the names. The
 * light checkers are `O` and the dark ones `X`.
 *
 * @param position An XGID, GNU ID or OGID, or an object with at least `checkers`.
 * @param options Those of `renderPosition`, but for `theme`, `width` and `marks`.
 */
export function renderText(position: PositionInput, options: ViewOptions = {}): string {
  const start = toPosition(position);
  const view = resolveView(start, checkOptions(options, "options", VIEW_OPTIONS));
  const shown = positionShown(start, view);
  const tables = view.analysis ? tablesOf(start, view.analysis, { ...view, isAscii: true }) : [];
  const { near, hidden } = view;
  const far = opponentOf(near);
  const steps = options.play === undefined ? [] : stepsToDraw(start, options.play);
  const facts = [
    hidden.turn && !hidden.dice && shown.dice && `Dice ${rollText(shown.dice)}`,
    !hidden.cube && cubeText(shown, view.names),
    stakesOf(shown, !hidden.length, !hidden.crawford),
  ];
  const half = " ".repeat(18);
  return [
    drawPlayerLine(shown, view, far),
    ...drawRow(shown, view, far),
    `|${half}|BAR|${half}|`,
    ...drawRow(shown, view, near).reverse(),
    drawPlayerLine(shown, view, near),
    facts.filter(Boolean).join(". "),
    steps.length > 0 && `${view.after ? "After" : "Play"}: ${writeSteps(steps)}`,
    view.caption,
    ...tables.map(drawTable),
    view.comment && `\n${view.comment}`,
  ]
    .filter(Boolean)
    .join("\n");
}
