// A results page shows its final at the top, and again among the draws.
import type { Warning } from "@games/internal";
import type { RecordedGame } from "./recorded-game";

/** Two teams may well have the same score twice in fewer ends than this. */
export const TELLING_ENDS = 4;

function isRepeat(game: RecordedGame, earlier: RecordedGame): boolean {
  const facts = ({ event, names, firstHammer, ends }: RecordedGame) =>
    JSON.stringify([event, names, firstHammer, ends]);
  const isOtherGender = earlier.gender && game.gender !== earlier.gender;
  return !isOtherGender && facts(game) === facts(earlier);
}

/** Of a titled game that is given twice, the later stands, since more titles govern it. */
export function withoutRepeats(
  games: readonly RecordedGame[],
  warnings: Warning[],
): RecordedGame[] {
  const latest = new Map<string, RecordedGame>();
  const repeated = new Set<RecordedGame>();
  for (const game of games) {
    const { title, names, ends, line } = game;
    if (!title || !names || !line || ends.length < TELLING_ENDS) continue;
    const key = `${title}\n${names.red}`;
    const earlier = latest.get(key);
    latest.set(key, game);
    if (!earlier || !isRepeat(game, earlier)) continue;
    repeated.add(earlier);
    const message = `left out this game (${title}), which comes again on line ${line}`;
    warnings.push({ code: "repeated-game", message, line: earlier.line });
  }
  return games.filter((game) => !repeated.has(game));
}
