import { unlessRefused } from "@games/internal";
import type { RecordedGame } from "../formats/line-scores/recorded-game";
import { checkLoggedGame } from "../formats/shot-log/check";
import { checkLineScore } from "../line-score/line-score";
import type { LoggedGame } from "../play/logged-game";
import { isPowerPlay } from "../rules/placement";
import { lineScoreOf } from "./game-score";

/**
 * A logged game's line score, with its title, and in doubles the power plays that its stones show.
 *
 * @param game A game of `parseShotLog`, `parseResultsBook` or `playGame`.
 */
export function toLineScore(game: LoggedGame): RecordedGame {
  const { title, event, error, format, ends } = checkLoggedGame(game);
  const own = lineScoreOf(game);
  const powerPlayEnds = ends
    .filter(({ placed }) => isPowerPlay(placed))
    .map(({ number }) => number);
  // Misread stones may show more power plays than the rules allow.
  const whole =
    format === "doubles" && unlessRefused(() => checkLineScore({ ...own, powerPlayEnds }));
  return {
    ...(title && { title }),
    ...(event && { event }),
    ...(whole || own),
    ...(error && { error }),
  };
}
