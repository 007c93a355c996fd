import { type Measurement, measureEnd, type Point, renderHouse, type Team } from "@games/curling";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button, DownloadPicture } from "../../ui/buttons";
import { Checkbox, Segments, TextField } from "../../ui/fields";
import { Card, Fold, HeaderRow, ScrollingTable, Workbench } from "../../ui/layout";
import { LibraryCall, source } from "../../ui/library-call";
import { Notice } from "../../ui/notice";
import { attempt, badInput } from "../../work/attempt";
import { readNumber } from "../../work/read-field";
import { type CurlingForm, TEAMS } from "./fields";
import { frontFor, Ice } from "./ice";
import { StonesPanel } from "./stones-panel";
import type { StoneStore } from "./use-stones";
import { marginInWords, scoreInWords } from "./wording";

// Where the keyboard's new stones go: along the front of the house, clear of one another.
const DROP_PLACES = [-2.1, -1.7, -1.3].flatMap((y) =>
  [-2, 2, -1.6, 1.6, -1.2, 1.2].map((x) => ({ x, y })),
);
const CLEARANCE = 0.3;

function readPrecision(text: string): number {
  const centimetres = readNumber(text, "precision");
  if (centimetres < 0 || centimetres > 100) throw badInput("enter 0 to 100 cm");
  return centimetres / 100;
}

function Ranking({ ranked }: Measurement) {
  return (
    <ScrollingTable label="Stones, nearest first">
      <HeaderRow cells={["Stone", "From the pin", "Lies"]} />
      <tbody>
        {ranked.map(({ index, team, distance, inHouse, counts }) => (
          <tr key={index} aria-current={counts || undefined}>
            <th scope="row">
              {index + 1} {TEAMS[team]}
            </th>
            <td>{(distance * 100).toFixed(1)} cm</td>
            <td>{counts ? "counting" : inHouse ? "in the house" : "outside"}</td>
          </tr>
        ))}
      </tbody>
    </ScrollingTable>
  );
}

export function MeasureView({ form, store }: { form: CurlingForm; store: StoneStore }) {
  const { stones, remember, write } = store;
  const [team, setTeam] = useState<Team>("red");
  const [selected, setSelected] = useState(-1);
  const [addProblem, setAddProblem] = useState<string>();
  useLayoutEffect(() => setAddProblem(undefined), [form.values]);
  const { value: precision, problem: precisionProblem } = attempt(() =>
    readPrecision(form.values.precisionCm),
  );
  const measured = attempt(() => measureEnd(stones, { precision }));
  const end = store.problem ? undefined : measured.value;
  const isWhole = form.values.hogLine === "1";

  function change(next: typeof stones, select = -1) {
    remember();
    write(next);
    setSelected(select);
  }

  function add(at: Point) {
    const next = [...stones, { ...at, team }];
    const { problem } = attempt(() => measureEnd(next));
    if (problem) setAddProblem(problem);
    else change(next, stones.length);
  }

  const isFree = (place: Point) =>
    stones.every(({ x, y }) => Math.hypot(x - place.x, y - place.y) > CLEARANCE);
  const remove = (index: number) => change(stones.toSpliced(index, 1));
  const handles = stones.map((stone, index) => ({
    ...stone,
    label: `Stone ${index + 1}, ${stone.team}`,
    class: index === selected ? "selected" : undefined,
    onGrab: remember,
    onMove: (to: Point) => write(stones.with(index, { ...stone, ...to })),
    onSelect: () => setSelected(index),
    onRemove: () => remove(index),
  }));
  const look = { labels: true, circles: true, precision };
  const isDrawable = attempt(() => measureEnd(stones, { maxOverlap: 1 })).value;
  const ice = (
    <Ice
      stones={isDrawable ? stones : []}
      options={{ ...look, front: frontFor(stones, isWhole) }}
      handles={isDrawable ? handles : []}
      isStale={Boolean(store.problem)}
      onTap={add}
    />
  );
  return (
    <Workbench stage={ice}>
      <section class="card stack" aria-label="Score">
        <div role="status">
          <p class="headline">
            {end ? scoreInWords(end) : "No score"}{" "}
            {end?.needsMeasure && <span class="badge">Needs a measure</span>}
          </p>
          <p class="hint">{end && marginInWords(end)}</p>
        </div>
        <Notice problem={measured.problem ?? addProblem} warnings={end?.warnings} />
        <Segments
          label="A tap on the ice places"
          options={TEAMS}
          value={team}
          onChange={(next) => setTeam(next as Team)}
        />
        <div class="row">
          <Button onClick={() => add(DROP_PLACES.find(isFree) ?? { x: 0, y: 0 })}>
            Add a stone
          </Button>
          <Button disabled={!stones[selected]} onClick={() => remove(selected)}>
            Remove
          </Button>
          <Button onClick={() => change([])}>Clear</Button>
          <Button disabled={!store.canUndo} onClick={store.undo}>
            Undo
          </Button>
        </div>
        <p class="hint">
          Drag a stone, or move it with the arrow keys: 1 cm a press, or 10 with Shift.
        </p>
        <Checkbox
          label="Show the ice up to the hog line"
          checked={isWhole}
          onChange={(on) => form.update({ hogLine: on ? "1" : "0" })}
        />
      </section>
      <Card title="Measure">
        {end && end.ranked.length > 0 && <Ranking {...end} />}
        <TextField
          label="Precision in cm"
          keys="decimal"
          hint="A closer call than this needs a measure."
          {...form.bind("precisionCm", precisionProblem)}
        />
      </Card>
      <StonesPanel form={form} store={store} />
      {end && (
        <Fold title="Download the picture">
          <div class="row">
            <DownloadPicture name="end" svg={() => renderHouse(stones, { ...look, width: 1040 })} />
          </div>
        </Fold>
      )}
      <LibraryCall
        from="@games/curling"
        imports={["measureEnd"]}
        lines={[
          `const stones = ${source(stones)};`,
          `console.log(measureEnd(stones, ${source({ precision })}).summary);`,
        ]}
      />
    </Workbench>
  );
}
