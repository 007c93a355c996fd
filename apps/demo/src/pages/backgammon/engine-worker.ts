// The only file that imports the engine, so that its megabyte loads when something is analysed.
import { type Match, type Position, reviewMatch } from "@games/backgammon-render";
import { analyzeMatch, analyzePosition } from "@games/backgammon-render/engine";
import { attempt } from "../../work/attempt";
import { type OnProgress, serve } from "../../work/serve";
import { READERS } from "./readers";
import { withNames } from "./wording";

const analyzed = (text: string, onProgress: OnProgress): Match =>
  analyzeMatch(READERS.match({ text }), { onProgress });

const api = {
  position: (position: Position) => analyzePosition(position),
  match: ({ text }: { text: string }, onProgress: OnProgress) => analyzed(text, onProgress),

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
