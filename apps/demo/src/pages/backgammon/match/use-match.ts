import { type Match, ratePlayers } from "@games/backgammon-render";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { useJob, useReading } from "../../../work/use-answer";
import type { BoardForm } from "../fields";
import { keep, markOf, readKept } from "../kept";
import { READERS } from "../readers";
import { ANALYZE_MATCH, READ_MATCH } from "../tasks";
import { withNames } from "../wording";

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
  const mark = useMemo(() => markOf(text), [text]);
  const isWanted = given !== undefined && (!hasOwn || reanalyze === "1");
  const stored = isWanted ? form.results.analysis : undefined;
  const kept = useMemo(() => readKept<Match>(stored, mark), [stored, mark]);
  const engine = useJob(ANALYZE_MATCH, isWanted && !kept ? { text } : undefined);
  useLayoutEffect(
    () => engine.current && keep(form, "analysis", mark, shortened(engine.current)),
    [engine.current],
  );
  const source = kept ?? given;
  const match = useMemo(() => source && withNames(source, light), [source, light]);
  return { reading, engine, match, isAnalyzed: isWanted ? kept !== undefined : hasOwn };
}

export type OpenMatch = ReturnType<typeof useMatch>;
