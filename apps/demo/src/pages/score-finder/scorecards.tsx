import type { Query } from "@games/score-finder";
import { counted } from "../../ui/format";
import { JobStatus } from "../../ui/job-status";
import { FormAndResults } from "../../ui/layout";
import { LibraryCall, source } from "../../ui/library-call";
import { attempt, badInput } from "../../work/attempt";
import { readWhole } from "../../work/read-field";
import { EveryCard } from "./every-card";
import { type FinderForm, queryOf } from "./fields";
import { useListing } from "./jobs";
import { LikelyCards } from "./likely-cards";
import { QueryForm } from "./query-form";

function rankOf(row: string): bigint {
  const number = readWhole(row, "row");
  if (number < 1n) throw badInput("the first row is 1");
  return number - 1n;
}

function Call({ query, rank, isList }: { query: Query; rank: bigint; isList: boolean }) {
  const uses = isList
    ? [`console.log(cards.at(${source(rank)}));`]
    : [
        "const likely = likelyScorecards(query);",
        "console.log(likely.top);",
        "const svg = renderLikely(likely);",
      ];
  return (
    <LibraryCall
      from="@games/score-finder"
      imports={isList ? ["findScorecards"] : ["findScorecards", "likelyScorecards", "renderLikely"]}
      lines={[
        `const query = ${source(query)};`,
        "const cards = findScorecards(query);",
        "console.log(cards.count);",
        ...uses,
      ]}
    />
  );
}

export function Scorecards({ form, isList }: { form: FinderForm; isList: boolean }) {
  const asked = queryOf(form.values);
  const query = asked.value;
  const { value: rank = 0n, problem: rowProblem } = attempt(() => rankOf(form.values.row));
  const { job, listing, load } = useListing(query, rank);
  const answered = job.status === "done" ? job.outcome : undefined;
  // The last count stays until the next is known, so that typing does not shake the page.
  const shown = job.outcome?.value;
  return (
    <FormAndResults form={<QueryForm form={form} outcome={query ? answered : asked} />}>
      <div class="card count" role="status" aria-busy={!listing && job.status === "running"}>
        <p class="headline">
          {!shown
            ? "No count yet"
            : shown.count
              ? counted(shown.count, "scorecard")
              : "No scorecard fits"}
        </p>
        <p class="hint">{shown?.words ?? "It needs a question that can be answered."}</p>
        {shown?.reason && <p>{shown.reason}</p>}
      </div>
      {!listing && <JobStatus job={job} doing="Counting" onResume={load} />}
      {!isList && <LikelyCards query={listing && query} />}
      {isList && query && listing && listing.count > 0n && (
        <EveryCard query={query} listing={listing} rank={rank} row={form.bind("row", rowProblem)} />
      )}
      {query && <Call query={query} rank={rank} isList={isList} />}
    </FormAndResults>
  );
}
