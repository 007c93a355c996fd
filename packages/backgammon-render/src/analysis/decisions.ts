// The decisions of a match, as eXtreme Gammon counts them for a Performance Rating.
import type { Action, CubeEquities, Decision, Match } from "../types";
import { doubleEquity } from "./cube";

/** Where eXtreme Gammon starts to call a loss an error, and a blunder. */
export const ERROR = 0.02;
export const BLUNDER = 0.08;

const FAR_FROM_DOUBLING = 0.2;
const HOPELESS = -0.9;
const CUBE_IS_IDLE = 0.001;

/** Whether a player who rightly rolls had anything to think about. */
function isCloseToDoubling(cube: CubeEquities): boolean {
  const { noDouble, doubleTake } = cube;
  if (noDouble - doubleEquity(cube) > FAR_FROM_DOUBLING || noDouble < HOPELESS) return false;
  return Math.abs(noDouble - doubleTake) >= CUBE_IS_IDLE;
}

function lossesOf(action: Action): Pick<Decision, "decision" | "loss">[] {
  if (!action.analysis) return [];
  const { error, cube, cubeError, forced } = action.analysis;
  if (action.type !== "move") return error === null ? [] : [{ decision: "cube", loss: error }];
  const losses: Pick<Decision, "decision" | "loss">[] = [];
  if (cube && cubeError !== null && (cubeError > 0 || isCloseToDoubling(cube))) {
    losses.push({ decision: "cube", loss: cubeError });
  }
  if (action.status === "legal" && error !== null && !forced)
    losses.push({ decision: "play", loss: error });
  return losses;
}

/** The decisions of a match, in the order of play. */
export function decisionsOf(match: Match): Decision[] {
  return match.games.flatMap(({ actions }, gameIndex) =>
    actions.flatMap((action, index) =>
      lossesOf(action).map((loss) => ({
        ...action,
        game: gameIndex + 1,
        move: index + 1,
        ...loss,
      })),
    ),
  );
}
