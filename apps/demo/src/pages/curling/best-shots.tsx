import type { Shot, ShotAdvice, Stones } from "@games/curling";
import { percent, signed } from "@games/internal/numbers";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../../ui/buttons";
import { Select } from "../../ui/fields";
import { capitalised } from "../../ui/format";
import { JobStatus } from "../../ui/job-status";
import { Card } from "../../ui/layout";
import { Notice } from "../../ui/notice";
import { readChoice } from "../../work/read-field";
import { useJob } from "../../work/use-job";
import { type CurlingForm, FORMATS, TEAMS } from "./fields";
import type { SearchApi } from "./worker";

const STONES_LEFT = Object.fromEntries(
  Array.from({ length: 16 }, (_, index) => [
    String(index + 1),
    index ? `${index} to follow` : "Last stone",
  ]),
);
const RAREST_SHOWN = 0.005;

const startWorker = () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

export function searchOptions({ team, format, stonesLeft }: CurlingForm["values"]) {
  return {
    team: readChoice(team, TEAMS),
    format: readChoice(format, FORMATS),
    stonesLeft: Number(readChoice(stonesLeft, STONES_LEFT)),
    skill: "elite" as const,
  };
}

function chances({ outcomes }: ShotAdvice): string {
  return outcomes
    .filter(({ chance }) => chance >= RAREST_SHOWN)
    .map(
      ({ points, chance }) =>
        `${signed(points, { minus: "−" })} in ${percent(chance, { isEstimate: true })}`,
    )
    .join(", ");
}

export function BestShots(props: {
  form: CurlingForm;
  stones: Stones;
  onReplay(shot: Shot): void;
}) {
  const { form, stones, onReplay } = props;
  const job = useJob<SearchApi, ShotAdvice[]>(startWorker);
  const [replayed, setReplayed] = useState<ShotAdvice>();
  const options = searchOptions(form.values);
  useLayoutEffect(job.reset, [JSON.stringify([stones, options])]);

  function replay(advice: ShotAdvice) {
    setReplayed(advice);
    onReplay(advice.shot);
  }

  return (
    <Card title={`Best shots for ${options.team}`}>
      <div class="columns">
        <Select label="This throw" options={STONES_LEFT} {...form.bind("stonesLeft")} />
        <Select label="Game" options={FORMATS} {...form.bind("format")} />
      </div>
      <div class="row">
        <Button
          disabled={job.status === "running"}
          onClick={() => job.run((api, onProgress) => api.best(stones, options, onProgress))}
        >
          Find the best shots
        </Button>
      </div>
      <JobStatus job={job} doing="Searching" />
      <Notice problem={job.outcome?.problem} />
      {job.outcome?.value && (
        <>
          <ol class="picks" aria-label="Best shots">
            {job.outcome.value.map((advice, index) => (
              <li key={index}>
                <Button pressed={advice === replayed} onClick={() => replay(advice)}>
                  {capitalised(advice.description)}
                  <span class="hint">
                    {signed(advice.expectedPoints, { decimals: 2, minus: "−" })} on average:{" "}
                    {chances(advice)}
                  </span>
                </Button>
              </li>
            ))}
          </ol>
          <p class="hint">
            Pick one to watch it. The chances are for the result of the whole end, between teams
            that throw as well as elite curlers do.
          </p>
        </>
      )}
    </Card>
  );
}
