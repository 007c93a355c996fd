import {
  measureEnd,
  type Point,
  renderSheet,
  type Shot,
  type Simulation,
  simulate,
} from "@games/curling";
import { useMemo, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/buttons";
import { Segments, Select, TextField } from "../../ui/fields";
import { Card, Workbench } from "../../ui/layout";
import { LibraryCall, source } from "../../ui/library-call";
import { Notice } from "../../ui/notice";
import { Picture } from "../../ui/picture";
import { attempt } from "../../work/attempt";
import { BestShots, searchOptions } from "./best-shots";
import { type CurlingForm, TEAMS } from "./fields";
import { frontFor, Ice } from "./ice";
import { shotFields, shotOf, TURNS, targetOf, WEIGHTS } from "./shot";
import { useReplay } from "./use-replay";
import type { StoneStore } from "./use-stones";

// Enough ice in front of the house to see a stone arrive.
const APPROACH = { x: 0, y: -3 };

/** The thrown stone's way as far as its first contact. */
function AimLine({ paths = [], contacts = [], front }: Simulation & { front: number }) {
  const until = contacts[0]?.time ?? Infinity;
  const points = paths[0]?.points.filter(({ time, y }) => time <= until && y > front) ?? [];
  return <polyline class="aim-line" points={points.map(({ x, y }) => `${x},${y}`).join(" ")} />;
}

export function ThrowView({ form, store }: { form: CurlingForm; store: StoneStore }) {
  const { stones } = store;
  const stage = useRef<HTMLDivElement>(null);
  const aimed = shotOf(form.values);
  const shot = aimed.value;
  const key = JSON.stringify([stones, shot]);
  const simulated = useMemo(
    () => shot && attempt(() => simulate(stones, shot, { paths: true, contacts: true })),
    [key],
  );
  const simulation = simulated?.value;

  // A throw is shown until the stones or the shot change.
  const [thrown, setThrown] = useState({ key: "", run: 0 });
  const shown = thrown.key === key ? simulation : undefined;
  const target = targetOf(form.values.target);
  const front = frontFor([...stones, APPROACH, target ?? APPROACH], form.values.hogLine === "1");
  const running = useReplay(shown, thrown.run, front);
  const result = running ? undefined : shown;

  function throwStone(values = form.values) {
    setThrown({ key: JSON.stringify([stones, shotOf(values).value]), run: thrown.run + 1 });
    stage.current?.scrollIntoView({ block: "nearest" });
  }

  function replay(advised: Shot) {
    const changes = { ...shotFields(advised), target: "" };
    form.update(changes);
    throwStone({ ...form.values, ...changes });
  }

  function keepResult() {
    store.remember();
    store.write(result?.stones ?? stones);
    const stonesLeft = String(Math.max(1, searchOptions(form.values).stonesLeft - 1));
    form.update({ team: shot?.team === "red" ? "yellow" : "red", stonesLeft });
  }

  const aimAt = ({ x, y }: Point) => form.update({ target: `${x},${y}` });
  const typed = target && shot ? shotFields(shot) : form.values;
  const fault = aimed.problem ? aimed : simulated;
  const problemOf = (name: string) =>
    !target && fault?.field?.endsWith(name) ? fault.problem : undefined;
  const bindExact = (name: "speed" | "angle") => ({
    value: typed[name],
    problem: problemOf(name),
    onChange: (text: string) =>
      form.update({ speed: typed.speed, angle: typed.angle, target: "", [name]: text }),
  });

  const isDrawable = attempt(() => measureEnd(stones, { maxOverlap: 1 })).value;
  const onIce = running ?? result?.stones ?? (isDrawable ? stones : []);
  const look = { labels: true, counting: !running, paths: result?.paths };
  const ice = (
    <div ref={stage} class="stack">
      <Ice
        stones={onIce}
        options={{ ...look, front }}
        handles={
          target && !shown ? [{ ...target, label: "Aim", class: "broom", onMove: aimAt }] : []
        }
        isStale={Boolean(store.problem)}
        onTap={(at) => {
          setThrown({ ...thrown, key: "" });
          aimAt(at);
        }}
      >
        {simulation && !shown && <AimLine {...simulation} front={front} />}
      </Ice>
      <Picture svg={renderSheet(onIce, { ...look, labels: false, caption: "" })} class="sheet" />
    </div>
  );
  return (
    <Workbench stage={ice}>
      <Card title="Aim and throw">
        <div class="row">
          <Button primary disabled={!simulation} onClick={throwStone}>
            Throw
          </Button>
          <Button disabled={!result} onClick={keepResult}>
            Play on from here
          </Button>
          <Button disabled={!store.canUndo} onClick={store.undo}>
            Undo
          </Button>
        </div>
        <p role="status" class="outcome">
          {running
            ? "Running…"
            : result
              ? measureEnd(result.stones, { maxOverlap: 1 }).summary
              : "Tap the ice to aim, or drag the cross."}
        </p>
        <Notice
          problem={
            store.problem ?? (problemOf("speed") || problemOf("angle") ? undefined : fault?.problem)
          }
        />
        <div class="columns">
          <Segments label="Team" options={TEAMS} {...form.bind("team")} />
          <Select label="Turn" options={TURNS} {...form.bind("turn")} />
        </div>
        <Select
          label="Weight"
          options={WEIGHTS}
          {...form.bind("weight")}
          onChange={(weight) => form.update({ weight, target: form.values.target || "0,0" })}
        />
        <div class="columns">
          <TextField label="Speed in m/s" keys="decimal" {...bindExact("speed")} />
          <TextField label="Angle in radians" {...bindExact("angle")} />
        </div>
      </Card>
      <BestShots form={form} stones={stones} onReplay={replay} />
      {shot && (
        <LibraryCall
          from="@games/curling"
          imports={["bestShots", "simulate"]}
          lines={[
            `const stones = ${source(stones)};`,
            `console.log(simulate(stones, ${source(shot)}).stones);`,
            `console.log(bestShots(stones, ${source(searchOptions(form.values))}));`,
          ]}
        />
      )}
    </Workbench>
  );
}
