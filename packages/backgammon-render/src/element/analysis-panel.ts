// The analysis as HTML, which stays readable on a phone, where a picture's table would shrink.
import { signedInPrint } from "@games/internal";
import { BLUNDER, decisionsIn, ERROR } from "../analysis/decisions";
import { tablesOf } from "../render/analysis-tables";
import type { Scene } from "../render/scene";
import { type AnalysisRow, type AnalysisTable, FIGURES } from "../render/table";
import type { Action } from "../types";
import { create } from "./dom";

/** What an action lost, in a word and a figure for each decision that was an error. */
export function lossBadges(action: Action): HTMLElement[] {
  const errors = decisionsIn(action).filter(({ loss }) => loss >= ERROR);
  return errors.map(({ decision, loss }) => {
    const isBlunder = loss >= BLUNDER;
    const isMissedDouble = decision === "cube" && action.type === "move";
    const word = isMissedDouble ? "Missed double" : isBlunder ? "Blunder" : "Error";
    const text = `${word} ${signedInPrint(-loss, 3)}`;
    return create("mark", { class: isBlunder ? "blunder" : "" }, text);
  });
}

function tableElement(
  { head, rows, verdict }: AnalysisTable,
  labelOf: (row: AnalysisRow) => Node | string,
) {
  const columns = FIGURES.filter((column) => head[column]);
  const heads = columns.map((column) => create("th", { class: column }, head[column]));
  const body = rows.map((row) =>
    create(
      "tr",
      { class: row.isBest ? "best" : "" },
      create("th", { scope: "row" }, labelOf(row)),
      ...columns.map((column) => create("td", { class: column }, row[column])),
    ),
  );
  return create(
    "table",
    {},
    ...(verdict ? [create("caption", {}, verdict)] : []),
    create("thead", {}, create("tr", {}, create("th", {}, head.label), ...heads)),
    create("tbody", {}, ...body),
  );
}

/** The tables of a scene's analysis. Each play is a button, which calls `showPlay`. */
export function analysisTables(
  { start, view }: Scene,
  showPlay: (play: string) => void,
): HTMLElement[] {
  const { analysis } = view;
  if (!analysis) return [];
  const buttons: HTMLElement[] = [];
  const labelOf = ({ rank, label, isPlayed, play }: AnalysisRow) => {
    if (play === undefined) return label;
    const note = isPlayed ? [" ", create("small", {}, "played")] : [];
    const button = create("button", { "aria-pressed": `${isPlayed}` }, `${rank} ${label}`, ...note);
    button.addEventListener("click", () => {
      for (const other of buttons) other.setAttribute("aria-pressed", `${other === button}`);
      showPlay(play);
    });
    buttons.push(button);
    return button;
  };
  return tablesOf(start, analysis, view).map((table) => tableElement(table, labelOf));
}
