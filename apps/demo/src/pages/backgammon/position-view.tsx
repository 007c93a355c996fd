import {
  applyPlay,
  legalPlays,
  type Position,
  parsePosition,
  positionWarnings,
  renderPosition,
  toXgid,
} from "@games/backgammon-render";
import { plural } from "@games/internal/numbers";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Button } from "../../ui/buttons";
import { Segments, Select, TextArea, TextField } from "../../ui/fields";
import { Card, Workbench } from "../../ui/layout";
import { Notice } from "../../ui/notice";
import { Picture } from "../../ui/picture";
import { Result } from "../../ui/result";
import { attempt, type Problem } from "../../work/attempt";
import { isSame } from "../../work/is-same";
import { useReading } from "../../work/use-answer";
import { AnalysisCard } from "./analysis-card";
import { BoardEditor, type Tool } from "./board-editor";
import { type BoardForm, lookOf, OPENING } from "./fields";
import { LookPanel } from "./look-panel";
import { NO_PLAY_OR_NAMES, OpenFile } from "./open-file";
import { isXgFile, READERS } from "./readers";
import { SharePanel } from "./share-panel";
import { StatePanel } from "./state-panel";
import { READ_POSITION } from "./tasks";

const TOOLS = { bottom: "Adds bottom’s", top: "Adds top’s", remove: "Removes" };

function PlayPicker({ form, position }: { form: BoardForm; position: Position }) {
  const plays = useMemo(
    () => (position.dice ? legalPlays(position).map(({ play }) => play) : []),
    [position],
  );
  const prompt = position.dice ? plural(plays.length, "legal play") : "No dice yet";
  const { value, onChange } = form.bind("play");
  return (
    <Select
      label="Or pick one"
      options={{ "": prompt, ...Object.fromEntries(plays.map((play) => [play, play])) }}
      disabled={plays.length === 0}
      value={plays.includes(value) ? value : ""}
      onChange={onChange}
    />
  );
}

export function PositionView({ form }: { form: BoardForm }) {
  const { position: text, play, topName, bottomName } = form.values;
  const [tool, setTool] = useState<Tool>("bottom");
  const [boardProblem, setBoardProblem] = useState<Problem>();
  useLayoutEffect(() => setBoardProblem(undefined), [text]);
  const read = useReading(READ_POSITION, READERS.position, { text });
  const { position, notes, names: pasted } = read.value ?? READERS.position({ text: OPENING });
  const played = play.trim() && !read.isOld ? attempt(() => applyPlay(position, play)) : undefined;
  const names = { top: topName || pasted.top, bottom: bottomName || pasted.bottom };
  const options = {
    ...lookOf(form.values),
    ...((names.top || names.bottom) && { names }),
    ...(played?.value && { play }),
  };
  // A picture without the play that was asked for is not the one to hand out.
  const answer = { isOld: read.isOld || played?.problem !== undefined };

  /** The text becomes a bare ID, so the names that it held move to their own fields. */
  function edit(change: () => Position, note?: string, nextPlay = play): Problem | undefined {
    const { value: id, problem } = attempt(() => toXgid(change()));
    if (id === undefined) return problem;
    const lost = notes && "the pasted analysis was for the position before; Undo brings it back";
    const fields = { position: id, play: nextPlay, topName: names.top, bottomName: names.bottom };
    form.update(fields, { note: note ?? lost });
  }
  const replace = (next: Position) => setBoardProblem(edit(() => next, undefined, ""));

  /** A paste of other checkers is a new position, to which the old play and names do not belong. */
  function type(next: string, run: unknown) {
    const checkers = run ? undefined : attempt(() => parsePosition(next)).value?.checkers;
    if (!checkers || isSame(checkers, position.checkers))
      return form.update({ position: next }, { run });
    const hadAny = (play || topName || bottomName) && !form.isExample;
    const note = hadAny
      ? "the last position’s play and names are gone; Undo brings it back"
      : undefined;
    form.update({ position: next, ...NO_PLAY_OR_NAMES }, { note });
  }

  const notices = [form.note, read.current?.warning].flatMap((message) =>
    message ? { message } : [],
  );
  const stage = (
    <>
      <Result of={read}>
        <div class="layered board">
          <Picture svg={renderPosition(position, options)} class="framed" />
          <BoardEditor
            position={position}
            options={options}
            tool={tool}
            onEdit={(change) => setBoardProblem(edit(change))}
          />
        </div>
      </Result>
      <Notice
        problem={boardProblem}
        warnings={[...notices, ...(read.isOld ? [] : positionWarnings(position))]}
      />
      <div class="row ends-aligned set-up">
        <Segments
          label="A click on a point"
          options={TOOLS}
          value={tool}
          onChange={(next) => setTool(next as Tool)}
        />
        <Button onClick={() => replace(parsePosition(OPENING))}>Opening</Button>
        <Button onClick={() => replace({ ...position, checkers: { top: {}, bottom: {} } })}>
          Clear
        </Button>
      </div>
    </>
  );
  return (
    <Workbench stage={stage}>
      <Card title="Position and play">
        <TextArea
          label="XGID or GNU ID"
          rows={2}
          wrap
          hint="Paste a whole analysis from XG, GNU Backgammon or BGBlitz to see its table."
          standIn={isXgFile(text) ? "The position is from an .xgp file." : undefined}
          {...form.bind("position", read.problem)}
          onChange={type}
        />
        <div class="columns">
          <TextField
            label="Play"
            placeholder="24/18* 13/9"
            {...form.bind("play", played?.problem)}
          />
          <PlayPicker form={form} position={position} />
        </div>
        <div class="row">
          <Button disabled={!played?.value} onClick={() => replace(played!.value!)}>
            Make the play
          </Button>
          <OpenFile form={form}>Open a file</OpenFile>
        </div>
      </Card>
      {notes && (
        <Result of={read} unlabelled>
          <AnalysisCard
            position={position}
            names={names}
            {...notes}
            shown={play}
            onShow={(shown) => form.update({ play: shown })}
          />
        </Result>
      )}
      <StatePanel form={form} position={position} onEdit={edit} />
      <LookPanel form={form} />
      <SharePanel form={form} position={position} options={options} notes={notes} answer={answer} />
    </Workbench>
  );
}
