import type { CountName } from "@games/score-finder";
import { Segments, Select, TextField } from "../../ui/fields";
import { Card, Fold } from "../../ui/layout";
import { Notice } from "../../ui/notice";
import { type Problem, problemIn } from "../../work/attempt";
import { COUNTS, type FinderForm, type Values } from "./fields";
import { isDecimal, MISS_RULES, offeredCounts, scoringOf } from "./query";
import { RoundPicker } from "./round-picker";
import { FACES, ROUNDS, scoringsOf } from "./targets";

const COUNT_LABELS = {
  xCount: "Xs",
  tens: "Tens (10+X)",
  nines: "Nines",
  golds: "Golds",
  hits: "Hits",
};
const MORE = ["tens", "nines", "golds", "hits", "subtotals", "bounds"] as const;
const FIELDS = ["score", "xCount", "shots", "round", "target", "scoring", "misses", ...MORE];

export function QueryForm({ form, problem }: { form: FinderForm; problem: Problem | undefined }) {
  const { values } = form;
  const { round, target, misses } = values;
  const scorings = scoringsOf(target);
  const offered = offeredCounts(values);
  const hasHits = values.hits.trim() !== "";
  const bind = (name: keyof Values, field: string = name) => ({
    ...form.bind(name, problemIn(problem, field)),
    // A new question has a new list, which is read from its top.
    onChange: (text: string, run?: unknown) => form.update({ [name]: text, row: "1" }, { run }),
  });
  // A count that the face lacks is left out, but what was typed waits for a face that has it.
  const count = (name: CountName) =>
    (offered.includes(name) || values[name]) && (
      <TextField
        key={name}
        label={COUNT_LABELS[name]}
        keys="numeric"
        placeholder="any"
        disabled={!offered.includes(name)}
        hint={offered.includes(name) ? undefined : "Not on this face"}
        {...bind(name)}
      />
    );
  return (
    <>
      <Card title="The result">
        <div class="columns narrow">
          <TextField
            label="Score"
            keys={isDecimal(values) ? "decimal" : "numeric"}
            {...bind("score")}
          />
          {count("xCount")}
          {!round && <TextField label="Shots" keys="numeric" {...bind("shots")} />}
        </div>
        <RoundPicker options={{ "": "None", ...ROUNDS }} {...bind("round")} />
        {!round && <Select label="Face" options={FACES} {...bind("target", "")} />}
        {!round && target === "custom" && (
          <TextField
            label="Ring values"
            hint="From the centre out, without the X."
            {...bind("rings", "target")}
          />
        )}
        {!round && scorings && (
          <Select
            label="Scoring"
            options={scorings}
            {...bind("scoring")}
            value={scoringOf(values)}
          />
        )}
        {hasHits ? (
          <p class="hint">The hits say how many shots missed.</p>
        ) : (
          <Segments label="Misses" options={MISS_RULES} {...bind("misses", "")} />
        )}
        {!hasHits && misses === "" && (
          <p class="hint">Any for the likely cards, and none for the list.</p>
        )}
        {!hasHits && (misses === "at-most" || misses === "exactly") && (
          <TextField label="Number of misses" keys="numeric" {...bind("missCount", "misses")} />
        )}
        <Notice problem={problemIn(problem, ...FIELDS) ? undefined : problem} />
      </Card>
      <Fold title="Tens, hits and subtotals" open={MORE.some((name) => values[name])}>
        <div class="columns narrow">{COUNTS.filter((name) => name !== "xCount").map(count)}</div>
        <TextField
          label="Subtotals"
          hint="The score at each distance or in each series, with ? for one that is not known: 285 312 ? 334."
          {...bind("subtotals")}
        />
        <TextField
          label="Bounds on rings"
          hint="Whatever else is known, such as 9<=20, X+10=95."
          mono
          {...bind("bounds")}
        />
      </Fold>
    </>
  );
}
