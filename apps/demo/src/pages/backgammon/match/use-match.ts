import { type Match, ratePlayers } from "@games/backgammon-render";
import { useMemo } from "preact/hooks";
import { useKeptJob } from "../../../documents/kept";
import { useReading } from "../../../work/use-answer";
import type { BoardForm } from "../fields";
import { READERS } from "../readers";
import { ANALYZE_MATCH, READ_MATCH } from "../tasks";
import { withNames } from "../wording";

function isAnalyzed(match: Match): boolean {
  const { top, bottom } = ratePlayers(match);
  return top.decisions + bottom.decisions > 0;
}

/** The open match, at once. A bare one is analysed meanwhile, and one that is analysed in part if that is asked for. */
export function useMatch(form: BoardForm) {
  const { match: text, light, reanalyze } = form.values;
  const reading = useReading(READ_MATCH, READERS.match, text ? { text } : undefined);
  const given = reading.current;
  const hasOwn = useMemo(() => given !== undefined && isAnalyzed(given), [given]);
  const isWanted = given !== undefined && (!hasOwn || reanalyze === "1");
  const engine = useKeptJob(form, "analysis", ANALYZE_MATCH, isWanted ? { text } : undefined);
  const kept = engine.current;
  const source = kept ?? given;
  const match = useMemo(() => source && withNames(source, light), [source, light]);
  return { reading, engine, match, isAnalyzed: isWanted ? kept !== undefined : hasOwn };
}

export type OpenMatch = ReturnType<typeof useMatch>;
