// The only file that imports the engine, so that its megabyte loads when something is analysed.
import { type Match, type Position, reviewMatch } from "@games/backgammon-render";
import { analyzeMatch, analyzePosition } from "@games/backgammon-render/engine";
import { attempt } from "../../work/attempt";
import { type OnProgress, serve } from "../../work/serve";
import { READERS } from "./readers";
import { withNames } from "./wording";

const analyzed = (text: string, onProgress: OnProgress): Match =>
  analyzeMatch(READERS.match({ text }), { onProgress });

// The engine ranks every legal play, but only an error's list is read past its head.
const PLAYS_KEPT = 8;

function shortened(match: Match): Match {
  const games = match.games.map((game) => ({
    ...game,
    actions: game.actions.map((action) => {
      const { analysis } = action;
      if (!analysis || analysis.error) return action;
      const plays = analysis.plays.filter(({ played }, rank) => rank < PLAYS_KEPT || played);
      return { ...action, analysis: { ...analysis, plays } };
    }),
  }));
  return { ...match, games };
}

const api = {
  position: (position: Position) => analyzePosition(position),
  /** What each play loses, or null where that cannot be judged. */
  losses: (plays: readonly { key: string; position: Position; play: string }[]) =>
    Object.fromEntries(
      plays.map(({ key, position, play }) => [
        key,
        attempt(() => analyzePosition(position, { play }).error).value ?? null,
      ]),
    ),
  match: ({ text }: { text: string }, onProgress: OnProgress) =>
    shortened(analyzed(text, onProgress)),

  /** What a bare match adds to either player's season. */
  reviews({ text }: { text: string }, onProgress: OnProgress) {
    const match = withNames(analyzed(text, onProgress), "bottom");
    return {
      top: attempt(() => reviewMatch(match, "top")),
      bottom: attempt(() => reviewMatch(match, "bottom")),
    };
  },
};

export type EngineApi = typeof api;

serve(api);
