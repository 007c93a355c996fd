import { type Measurement, measureEnd, renderHouse } from "@games/curling";
import { DownloadPicture } from "../../../ui/buttons";
import { TextField } from "../../../ui/fields";
import { JobStatus } from "../../../ui/job-status";
import { Card, HeaderRow, More, ScrollingTable } from "../../../ui/layout";
import { LibraryCall, source } from "../../../ui/library-call";
import { Notice } from "../../../ui/notice";
import { Result } from "../../../ui/result";
import { Stage } from "../../../ui/stage";
import { Stepper } from "../../../ui/stepper";
import { attempt, badInput } from "../../../work/attempt";
import { readNumber } from "../../../work/read-field";
import { type CurlingForm, TEAMS } from "../fields";
import { scoreInWords } from "../wording";
import { frontFor, Ice } from "./ice";
import { Nudges, StoneActions } from "./stone-tools";
import { OpenStones, StonesCard, StonesText } from "./stones-panel";
import { useStoneEditor } from "./use-stone-editor";
import { type StoneStore, useStones } from "./use-stones";

const centimetres = (metres: number) => `${(metres * 100).toFixed(1)} cm`;

function marginInWords({ margin, needsMeasure, summary }: Measurement): string {
  if (needsMeasure || margin === null) return summary;
  return `It would take ${centimetres(margin)} to change the count.`;
}

/** What a file says of the end that is shown. */
function labelsOf({ file }: StoneStore): string {
  const { event, game, end } = file.current?.recorded ?? {};
  return [event, game && `game ${game}`, end && `end ${end}`].filter(Boolean).join(", ");
}

function readPrecision(text: string): number {
  const typed = readNumber(text, "precision");
  if (typed < 0 || typed > 100) throw badInput("enter 0 to 100 cm");
  return typed / 100;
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
            <td>{centimetres(distance)}</td>
            <td>{counts ? "counting" : inHouse ? "in the house" : "outside"}</td>
          </tr>
        ))}
      </tbody>
    </ScrollingTable>
  );
}

export function MeasureView({ form }: { form: CurlingForm }) {
  const { values } = form;
  const store = useStones(form);
  const { stones, file } = store;
  const editor = useStoneEditor(form, store);
  const { value: precision, problem: badPrecision } = attempt(() =>
    readPrecision(values.precisionCm),
  );
  const measured = attempt(() => measureEnd(stones, { precision }));
  const isOld = store.isOld || precision === undefined;
  const end = isOld ? undefined : measured.value;
  const isEmpty = !values.stones.trim();
  const { count = 0, step = 1 } = file.value ?? {};
  const look = { labels: true, circles: true, precision };

  function news(): string {
    if (isEmpty) return "Tap the ice to place each stone, or open a file of them.";
    if (!end) return "";
    const chosen = end.ranked.find(({ index }) => editor.handles[index] === editor.selected);
    const more = chosen
      ? `Stone ${chosen.index + 1} is ${centimetres(chosen.distance)} from the pin.`
      : "Drag a stone, or tap it to nudge it.";
    return [form.note, marginInWords(end), !end.needsMeasure && more].filter(Boolean).join(" ");
  }

  const problem = editor.problem ?? measured.problem;
  return (
    <Stage
      score={
        <div class="stage-heading">
          <p class="headline" aria-live="polite">
            {isEmpty ? "No stones yet" : end ? scoreInWords(end) : "No score"}
          </p>
          {end?.needsMeasure && <span class="badge">Needs a measure</span>}
          {count > 1 && (
            <Stepper
              noun="end"
              at={step}
              first={1}
              last={count}
              onStep={(to) => form.amend({ end: String(to), thrown: "0" })}
            />
          )}
        </div>
      }
      board={
        <Result of={{ isOld }}>
          <Ice
            stones={stones}
            look={look}
            front={frontFor(stones, values.hogLine === "1")}
            handles={editor.handles}
            focus={editor.selected}
            onTap={editor.add}
            corner={count > 1 && <span class="badge fine">{`End ${step} of ${count}`}</span>}
          />
        </Result>
      }
      line={problem ? <Notice problem={problem} /> : news()}
      controls={
        isEmpty ? (
          <div class="control-row">
            <OpenStones form={form} />
          </div>
        ) : file.status === "idle" ? (
          <Nudges editor={editor} />
        ) : (
          <JobStatus job={file} doing="Reading" />
        )
      }
      actions={<StoneActions editor={editor} />}
    >
      <Card title="Measure">
        {labelsOf(store) && <p>From the file: {labelsOf(store)}</p>}
        <Notice warnings={end?.warnings} />
        {end && end.ranked.length > 0 && <Ranking {...end} />}
        <TextField
          label="Precision in cm"
          keys="decimal"
          hint="A closer call than this needs a measure."
          {...form.bind("precisionCm", badPrecision)}
        />
        <Result of={{ isOld: !end }} unlabelled>
          <div class="row">
            <DownloadPicture name="end" svg={() => renderHouse(stones, { ...look, width: 1040 })} />
          </div>
        </Result>
      </Card>
      <StonesCard form={form} store={store} editor={editor} hasOpen={!isEmpty} />
      <More>
        <StonesText form={form} store={store} />
        <Result of={{ isOld: !end }} unlabelled>
          <LibraryCall
            from="@games/curling"
            imports={["measureEnd"]}
            lines={[
              `const stones = ${source(stones)};`,
              `console.log(measureEnd(stones, ${source({ precision })}).summary);`,
            ]}
          />
        </Result>
      </More>
    </Stage>
  );
}
