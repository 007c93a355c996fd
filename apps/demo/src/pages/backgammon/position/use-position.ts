import { type Analysis, applyPlay, type Position, toXgid } from "@games/backgammon-render";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { attempt, type Problem } from "../../../work/attempt";
import { useJob, useReading } from "../../../work/use-answer";
import { type BoardForm, OPENING } from "../fields";
import { keep, markOf, readKept } from "../kept";
import { READERS } from "../readers";
import { ANALYZE_POSITION, READ_POSITION } from "../tasks";
import { namesOr } from "../wording";
import { readNotes } from "./notes";

/** The engine's analysis of a bare position. An example and the opening wait to be asked. */
function useEngine(form: BoardForm, position: Position, isBare: boolean) {
  const [isAsked, setAsked] = useState(false);
  const mark = markOf(JSON.stringify(position));
  const { analysis: stored } = form.results;
  const kept = useMemo(() => readKept<Analysis>(stored, mark), [stored, mark]);
  const isUntouched = (form.isExample && !form.undo) || form.values.position === OPENING;
  const isWaiting = isBare && !kept && isUntouched && !isAsked;
  const job = useJob(ANALYZE_POSITION, isBare && !kept && !isWaiting ? position : undefined);
  useLayoutEffect(() => job.current && keep(form, "analysis", mark, job.current), [job.current]);
  return {
    job,
    analysis: isBare ? kept : undefined,
    /** Undefined unless it waits to be asked, or could not be loaded. */
    ask: isWaiting ? () => setAsked(true) : job.problem?.code === "fault" ? job.ask : undefined,
  };
}

/** The open position with all that is known of it, and the way to change it. */
export function usePosition(form: BoardForm) {
  const { position: text, play, topName, bottomName, notes: notesText, light } = form.values;
  const read = useReading(READ_POSITION, READERS.position, { text });
  const source = useMemo(() => read.value ?? READERS.position({ text: OPENING }), [read.value]);
  const { position } = source;
  const carried = useMemo(
    () => attempt(() => readNotes(notesText, position)),
    [notesText, position],
  );
  const given = { ...source.notes, ...carried.value };
  const engine = useEngine(form, position, !read.isOld && !given.analysis);
  const ownNames = { top: topName || source.names.top, bottom: bottomName || source.names.bottom };
  const played = play.trim() && !read.isOld ? attempt(() => applyPlay(position, play)) : undefined;

  /** The text becomes a bare ID, so the names that it held move to their own fields. */
  function edit(next: Position, note?: string): Problem | undefined {
    const { value: id, problem } = attempt(() => toXgid(next));
    if (id === undefined) return problem;
    if (id === toXgid(position) && !read.isOld) return undefined;
    const isStillLegal = next.turn === position.turn && attempt(() => applyPlay(next, play)).value;
    const lost =
      given.analysis || given.comment
        ? "the analysis that came with it is gone; Undo brings it back"
        : undefined;
    form.update(
      {
        position: id,
        play: isStillLegal ? play : "",
        notes: "",
        topName: ownNames.top,
        bottomName: ownNames.bottom,
      },
      { note: note ?? lost },
    );
  }

  return {
    read,
    position,
    ownNames,
    names: namesOr(ownNames, light),
    notes: { analysis: given.analysis ?? engine.analysis, comment: given.comment },
    warnings: [read.current?.warning, carried.problem?.message].flatMap((message) =>
      message ? { message } : [],
    ),
    engine,
    /** The position after the play, or why there is none. */
    played,
    edit,
  };
}

export type OpenPosition = ReturnType<typeof usePosition>;
