// Whether an analysis covers a whole match. Exports can be set to print only the errors, and a
// rating of those alone would be far too high.
import { generatePlays } from "../rules/generate-plays";
import type { Action, Game, PerPlayer } from "../types";
import { hasLiveCube, isBeyondTheRules } from "./cube";

function unjudgedIn(action: Action, isFirst: boolean): number {
  const { position, analysis } = action;
  const hasError = typeof analysis?.error === "number";
  if (action.type !== "move") return Number(!hasError && !isBeyondTheRules(action));
  if (action.status !== "legal") return 0;
  const lacksCube = !isFirst && !analysis?.cube && hasLiveCube(position);
  const lacksPlay = !hasError && generatePlays(position, position.dice!).length > 1;
  return Number(lacksCube) + Number(lacksPlay);
}

export function hasAnalysis(games: readonly Game[]): boolean {
  return games.some(({ actions }) => actions.some(({ analysis }) => analysis));
}

/** How many of each player's decisions have no analysis. Undefined if all have one, or none has. */
export function countUnjudged(games: readonly Game[]): PerPlayer<number> | undefined {
  if (!hasAnalysis(games)) return undefined;
  const counts = { top: 0, bottom: 0 };
  for (const { actions } of games) {
    actions.forEach((action, index) => {
      counts[action.player] += unjudgedIn(action, index === 0);
    });
  }
  return counts.top + counts.bottom > 0 ? counts : undefined;
}
