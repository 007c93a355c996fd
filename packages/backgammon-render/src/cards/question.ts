// What a card asks of a position, and the answer that its analysis gives.
import { cubeVerdict, rightAnswer } from "../analysis/cube";
import { rollText } from "../position/wording";
import { answerToResignation } from "../render/offer-tables";
import type { Analysis, Position } from "../types";

export function questionOf(
  { dice, offer, beavers }: Position,
  analysis: Analysis | undefined,
): string {
  if (analysis?.resignation) return "Accept or reject the resignation?";
  if (dice) return `How do you play ${rollText(dice)}?`;
  if (!offer) return "Cube action?";
  return beavers && offer === "double" ? "Take, pass or beaver?" : "Take or pass?";
}

/** Empty where nothing says. The cube's equities are those of a double, and answer no beaver. */
export function answerOf(
  position: Position,
  play: string | undefined,
  analysis: Analysis | undefined,
): string {
  const { cube, resignation } = analysis ?? {};
  if (resignation) return `Best: ${answerToResignation(resignation)}`;
  if (play !== undefined) return `Best: ${play || "no move"}`;
  if (!cube || position.dice) return "";
  if (!position.offer) return `Best: ${cubeVerdict(position, cube)}`;
  return position.offer === "double" ? `Best: ${rightAnswer(position, cube)}` : "";
}
