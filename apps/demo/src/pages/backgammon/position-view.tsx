import {
  applyPlay,
  legalPlays,
  type Position,
  parsePosition,
  renderPosition,
  toXgid,
} from "@games/backgammon-render";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Button } from "../../ui/buttons";
import { Segments, Select, TextArea, TextField } from "../../ui/fields";
import { counted } from "../../ui/format";
import { Card, Workbench } from "../../ui/layout";
import { Notice } from "../../ui/notice";
import { Picture } from "../../ui/picture";
import { attempt } from "../../work/attempt";
import { useLastGood } from "../../work/use-last-good";
import { BoardEditor, type Tool } from "./board-editor";
import { type BoardForm, lookOf, OPENING } from "./fields";
import { LookPanel } from "./look-panel";
import { SharePanel } from "./share-panel";
import { StatePanel } from "./state-panel";

const TOOLS = { bottom: "Adds bottom’s", top: "Adds top’s", remove: "Removes" };

function PlayPicker({ form, position }: { form: BoardForm; position: Position }) {
  const plays = useMemo(
    () => (position.dice ? legalPlays(position).map(({ play }) => play) : []),
    [position],
  );
  const prompt = position.dice ? counted(plays.length, "legal play") : "No dice yet";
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
  const [boardProblem, setBoardProblem] = useState<string>();
  const [earlier, setEarlier] = useState<{ position: string; play: string }[]>([]);
  useLayoutEffect(() => setBoardProblem(undefined), [text]);
  const parsed = useMemo(() => attempt(() => parsePosition(text)), [text]);
  const position = useLastGood(parsed.value, () => parsePosition(OPENING));
  const played = play.trim() ? attempt(() => applyPlay(position, play)) : undefined;
  const options = {
    ...lookOf(form.values),
    ...((topName || bottomName) && { names: { top: topName, bottom: bottomName } }),
    ...(played?.value && { play }),
  };

  function edit(change: () => Position): string | undefined {
    const { value: id, problem } = attempt(() => toXgid(change()));
    if (id === undefined) return problem;
    setEarlier([...earlier, { position: text, play }]);
    form.update({ position: id, play: "" });
  }

  function undo() {
    form.update(earlier.at(-1)!);
    setEarlier(earlier.slice(0, -1));
  }

  const stage = (
    <>
      <div class={parsed.value ? "layered board" : "layered board stale"}>
        <Picture svg={renderPosition(position, options)} class="framed" />
        <BoardEditor
          position={position}
          options={options}
          tool={tool}
          onEdit={(change) => setBoardProblem(edit(change))}
        />
      </div>
      <Notice problem={boardProblem} />
      <div class="row ends-aligned set-up">
        <Segments
          label="A click on a point"
          options={TOOLS}
          value={tool}
          onChange={(next) => setTool(next as Tool)}
        />
        <Button onClick={() => edit(() => parsePosition(OPENING))}>Opening</Button>
        <Button onClick={() => edit(() => ({ ...position, checkers: { top: {}, bottom: {} } }))}>
          Clear
        </Button>
        <Button disabled={earlier.length === 0} onClick={undo}>
          Undo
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
          hint="A whole analysis or forum post will do."
          {...form.bind("position", parsed.problem)}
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
          <Button disabled={!played?.value} onClick={() => edit(() => applyPlay(position, play))}>
            Make the play
          </Button>
        </div>
      </Card>
      <StatePanel form={form} position={position} onEdit={edit} />
      <LookPanel form={form} />
      <SharePanel form={form} position={position} options={options} />
    </Workbench>
  );
}
