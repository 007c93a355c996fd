import type { Query } from "@games/score-finder";
import { Button } from "../../../ui/buttons";
import { JobStatus } from "../../../ui/job-status";
import { Card } from "../../../ui/layout";
import { Notice } from "../../../ui/notice";
import { Result } from "../../../ui/result";
import { attempt, badInput } from "../../../work/attempt";
import { readWhole } from "../../../work/read-field";
import { useJob } from "../../../work/use-answer";
import type { FinderForm } from "../fields";
import { Answer, FinderStage } from "../finder-stage";
import { hasHandicap, roundNamed } from "../rounds/targets";
import { EveryCard } from "./every-card";
import { LikelyCards } from "./likely-cards";
import { hasMissRule } from "./query";
import { QueryCall } from "./query-call";
import { QueryForm } from "./query-form";
import { LIKELY } from "./tasks";
import { useListing } from "./use-listing";
import { useVerdict } from "./use-verdict";

const HEADLINES = {
  ordinary: "An ordinary result",
  surprising: "Possible, but surprising",
  impossible: "Impossible",
};

function rankOf(row: string): bigint {
  const number = readWhole(row, "row");
  if (number < 1n) throw badInput("the first row is 1");
  return number - 1n;
}

/** Bounds are typed out of sight, or come unasked from a line of a sheet. */
function noteOnBounds(query: Query | undefined): string {
  const rings = query?.bounds?.flatMap((bound) => bound.rings) ?? [];
  if (rings.length === 0) return "";
  if (rings.every((ring) => /^p\d+:M$/.test(ring))) return "The hits at each distance are used. ";
  return "The bounds under More are used. ";
}

function VerdictAnswer(props: ReturnType<typeof useVerdict> & { typical: string | undefined }) {
  const { prompt, problem, check, isOld, typical, query } = props;
  if (prompt)
    return <Answer headline={prompt}>To see whether it is possible, and its likely cards.</Answer>;
  if (problem) return <Answer headline="No answer yet">See the message below.</Answer>;
  if (!check) return <Answer headline="Checking…" isOld />;
  const usual = typical ? `A typical card: ${typical}` : "Nothing in it is rare for its score.";
  return (
    <Answer headline={HEADLINES[check.verdict]} tone={check.verdict} isOld={isOld}>
      {noteOnBounds(query)}
      {check.reasons[0] ?? usual}
    </Answer>
  );
}

/** One result, with its likely cards or with every card. */
export function ResultView({ form }: { form: FinderForm }) {
  const { values } = form;
  const isList = form.view === "list";
  const verdict = useVerdict(values);
  const { query, possible, problem, check, prompt } = verdict;
  const { value: rank = 0n, problem: rowProblem } = attempt(() => rankOf(values.row));
  const likely = useJob(LIKELY, isList ? undefined : possible);
  const listing = useListing(isList ? possible : undefined, rank);
  const details = isList ? listing : likely;
  const isBlank = Boolean(prompt) || check?.verdict === "impossible";
  const round = values.ownRound ? undefined : roundNamed(values.round);
  const row = {
    ...form.bind("row", rowProblem),
    onChange: (text: string) => form.amend({ row: text }),
  };

  const openHandicap = () =>
    form.open("handicap", {
      handicapRound: values.round,
      handicapScore: values.score,
      handicap: "",
    });

  return (
    <FinderStage
      answer={<VerdictAnswer {...verdict} typical={likely.current?.likely.typical?.text} />}
      question={
        <>
          <QueryForm form={form} problem={problem}>
            {possible && <QueryCall query={possible} rank={isList ? rank : undefined} />}
          </QueryForm>
          {round && hasHandicap(round) && (
            <Button disabled={!query} onClick={openHandicap}>
              Handicap of this score
            </Button>
          )}
        </>
      }
    >
      {prompt && <p class="awaited">The scorecards will show here.</p>}
      <JobStatus job={verdict.job} doing="Checking" />
      <JobStatus job={details} doing={isList ? "Counting" : "Weighing the cards"} />
      <Notice problem={possible && details.problem} />
      {!prompt && check && (check.reasons.length > 0 || query?.bounds) && (
        <Result of={verdict} unlabelled>
          <Card title={check.reasons.length > 0 ? "Why" : "What was checked"}>
            {check.reasons.map((reason) => (
              <p key={reason}>{reason}</p>
            ))}
            {check.words && <p class="hint">This is for {check.words}.</p>}
          </Card>
        </Result>
      )}
      {!isBlank && (
        <Result of={details}>
          {!isList && likely.value && <LikelyCards {...likely.value} />}
          {isList && listing.value && !hasMissRule(listing.value.query) && (
            <div class="row spread">
              <p>
                {listing.value.count > 0n
                  ? "Cards with a miss are left out."
                  : "Every card for this result has a miss."}
              </p>
              <Button
                primary={listing.value.count === 0n}
                onClick={() => form.update({ misses: "any", row: "1" })}
              >
                Allow misses
              </Button>
            </div>
          )}
          {isList && listing.value && listing.value.count > 0n && (
            <EveryCard listing={listing.value} rank={rank} row={row} />
          )}
        </Result>
      )}
    </FinderStage>
  );
}
