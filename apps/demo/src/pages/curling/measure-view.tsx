import { type Measurement, measureEnd, renderHouse, type Team } from "@games/curling";
import { useState } from "preact/hooks";
import { DownloadPicture } from "../../ui/buttons";
import { Checkbox, Segments, TextField } from "../../ui/fields";
import { Card, Fold, HeaderRow, ScrollingTable, Workbench } from "../../ui/layout";
import { LibraryCall, source } from "../../ui/library-call";
import { Notice } from "../../ui/notice";
import { Result } from "../../ui/result";
import { attempt, badInput } from "../../work/attempt";
import { readNumber } from "../../work/read-field";
import { type CurlingForm, TEAMS } from "./fields";
import { frontFor, Ice } from "./ice";
import { StoneButtons, StonesPanel } from "./stones-panel";
import { useStoneEditor } from "./use-stone-editor";
import { useStones } from "./use-stones";

function scoreInWords({ red, yellow }: Measurement): string {
  return red > 0 ? `Red ${red}` : yellow > 0 ? `Yellow ${yellow}` : "Blank end";
}

function marginInWords({ margin, needsMeasure, summary }: Measurement): string {
  if (needsMeasure || margin === null) return summary;
  return `It would take ${(margin * 100).toFixed(1)} cm to change the count.`;
}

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

export function MeasureView({ form }: { form: CurlingForm }) {
  const store = useStones(form);
  const { stones } = store;
  const editor = useStoneEditor(form, stones);
  const [team, setTeam] = useState<Team>("red");
  const { value: precision, problem: precisionProblem } = attempt(() =>
    readPrecision(form.values.precisionCm),
  );
  const measured = attempt(() => measureEnd(stones, { precision }));
  const answer = { isOld: store.isOld || precision === undefined };
  const end = answer.isOld ? undefined : measured.value;
  const isWhole = form.values.hogLine === "1";

  const look = { labels: true, circles: true, precision };
  const ice = (
    <Result of={answer}>
      <Ice
        stones={stones}
        options={{ ...look, front: frontFor(stones, isWhole) }}
        handles={editor.handles}
        onTap={(at) => editor.add(team, at)}
      />
    </Result>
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
        <Notice problem={editor.problem ?? measured.problem} warnings={end?.warnings} />
        <Segments
          label="A tap on the ice places"
          options={TEAMS}
          value={team}
          onChange={(next) => setTeam(next as Team)}
        />
        <StoneButtons editor={editor} team={team} />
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
      <Result of={{ isOld: !end }} unlabelled>
        <Fold title="Download the picture">
          <div class="row">
            <DownloadPicture name="end" svg={() => renderHouse(stones, { ...look, width: 1040 })} />
          </div>
        </Fold>
        <LibraryCall
          from="@games/curling"
          imports={["measureEnd"]}
          lines={[
            `const stones = ${source(stones)};`,
            `console.log(measureEnd(stones, ${source({ precision })}).summary);`,
          ]}
        />
      </Result>
    </Workbench>
  );
}
