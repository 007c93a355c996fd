import type { Match } from "@games/backgammon-render";
import { analyzeMatch } from "@games/backgammon-render/engine";
import { InputError } from "@games/internal";
import { serveJobs } from "../../workers/serve";
import type { AnalyzeFlags } from "./analyze";

/** The analysed match, or why it cannot be analysed. A file that cannot be read gives no job. */
export type Outcome = { readonly match: Match } | { readonly refusal: string } | null;

serveJobs<AnalyzeFlags, Outcome, Match | undefined>(({ plies }) => (_, onProgress, match) => {
  try {
    return match ? { match: analyzeMatch(match, { plies, onProgress }) } : null;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { refusal: error.message };
  }
});
