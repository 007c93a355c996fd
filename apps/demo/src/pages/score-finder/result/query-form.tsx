import type { CountName } from "@games/score-finder";
import type { ComponentChildren } from "preact";
import { Segments, TextField } from "../../../ui/fields";
import { Fold } from "../../../ui/layout";
import { Notice } from "../../../ui/notice";
import { useMedia } from "../../../ui/use-media";
import { type Problem, problemIn } from "../../../work/attempt";
import { COUNTS, type FinderForm, type Values } from "../fields";
import { hasRound, isDecimal } from "../rounds/setting";
import { bindQuestion, FaceFields, RoundField, SETTING_FIELDS } from "../rounds/setting-fields";
import { MISS_RULES, offeredCounts } from "./query";

const COUNT_LABELS = { xCount: "Xs", tens: "10+X", golds: "Golds", hits: "Hits", nines: "Nines" };
const DECIMAL_LABELS = { ...COUNT_LABELS, xCount: "Inner tens", tens: "Tens" };
const FIELDS = ["score", "shots", ...COUNTS, ...SETTING_FIELDS, "subtotals", "misses", "bounds"];
const COUNTS_BESIDE_SCORE = 2;

interface Props {
  readonly form: FinderForm;
  readonly problem: Problem | undefined;
  /** For a programmer. */
  readonly children: ComponentChildren;
}

export function QueryForm({ form, problem, children }: Props) {
  const { values } = form;
  const { misses } = values;
  // On a phone, open folds would push the cards two screens down.
  const hasRoom = useMedia("(width >= 56rem) and (height >= 40rem)");
  const offered = offeredCounts(values);
  const labels = isDecimal(values) ? DECIMAL_LABELS : COUNT_LABELS;
  const hasHits = values.hits.trim() !== "";
  const hasShots = !hasRound(values);
  const bind = (name: keyof Values, field: string = name) =>
    bindQuestion(form, name, problemIn(problem, field));
  const first = COUNTS.filter((name) => offered.includes(name)).slice(
    0,
    COUNTS_BESIDE_SCORE - Number(hasShots),
  );
  // A count that the face lacks is left out, but what was typed waits for a face that has it.
  const others = COUNTS.filter(
    (name) => !first.includes(name) && (offered.includes(name) || values[name]),
  );
  const hasOthers =
    others.some((name) => values[name]) ||
    values.subtotals !== "" ||
    values.bounds !== "" ||
    !["", "any"].includes(misses);
  const count = (name: CountName) => (
    <TextField
      key={name}
      label={labels[name]}
      keys="numeric"
      placeholder="any"
      disabled={!offered.includes(name)}
      hint={offered.includes(name) ? undefined : "Not on this face"}
      {...bind(name)}
    />
  );
  return (
    <>
      <RoundField form={form} problem={problem} />
      <div class="columns narrow">
        <TextField
          label="Score"
          keys={isDecimal(values) ? "decimal" : "numeric"}
          {...bind("score")}
        />
        {first.map(count)}
        {hasShots && <TextField label="Shots" keys="numeric" {...bind("shots")} />}
      </div>
      <FaceFields form={form} problem={problem} />
      <Notice problem={problemIn(problem, ...FIELDS) ? undefined : problem} />
      <Fold
        title={`Other counts and subtotals${hasOthers ? ": in use" : ""}`}
        open={hasOthers && hasRoom}
      >
        {others.length > 0 && <div class="columns narrow">{others.map(count)}</div>}
        <TextField
          label="Subtotals"
          hint="The score at each distance or in each series, with ? for one that is not known: 285 312 ? 334."
          {...bind("subtotals")}
        />
        {hasHits ? (
          <p class="hint">The hits say how many shots missed.</p>
        ) : (
          <Segments label="Misses" options={MISS_RULES} {...bind("misses", "")} />
        )}
        {!hasHits && misses === "" && (
          <p class="hint">Any number, but “Every card” lists only the cards without one.</p>
        )}
        {!hasHits && (misses === "at-most" || misses === "exactly") && (
          <TextField label="Number of misses" keys="numeric" {...bind("missCount", "misses")} />
        )}
        <Fold title="More" open={values.bounds !== "" && hasRoom}>
          <TextField
            label="Bounds on rings"
            hint="Whatever else is known. 9<=20 is at most 20 nines, and p1:M=3 is three misses at the first distance."
            mono
            {...bind("bounds")}
          />
          {children}
        </Fold>
      </Fold>
    </>
  );
}
