import { applyPlay, type Position, toXgid } from "@games/backgammon-render";
import { useMemo, useState } from "preact/hooks";
import { useKeptJob } from "../../../documents/kept";
import { attempt, type Problem } from "../../../work/attempt";
import { useReading } from "../../../work/use-answer";
import { type BoardForm, OPENING } from "../fields";
import { READERS } from "../readers";
import { ANALYZE_POSITION, READ_POSITION } from "../tasks";
import { namesOr } from "../wording";
import { readNotes } from "./notes";

/** The engine's analysis of a bare position. An example and the opening wait to be asked. */
function useEngine(form: BoardForm, position: Position, isBare: boolean) {
  const [isAsked, setAsked] = useState(false);
  const isUntouched = (form.isExample && !form.undo) || form.values.position === OPENING;
  const isWaiting = isBare && isUntouched && !isAsked;
  const question = isBare && !isWaiting ? position : undefined;
  const job = useKeptJob(form, "analysis", ANALYZE_POSITION, question);
  return {
    job,
    analysis: job.current,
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
