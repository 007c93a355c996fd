import { plural } from "@games/internal/numbers";
import type { Query } from "@games/score-finder";
import { JobStatus } from "../../ui/job-status";
import { FormAndResults } from "../../ui/layout";
import { LibraryCall, source } from "../../ui/library-call";
import { Result } from "../../ui/result";
import { attempt, badInput } from "../../work/attempt";
import { readWhole } from "../../work/read-field";
import { EveryCard } from "./every-card";
import type { FinderForm } from "./fields";
import { LikelyCards } from "./likely-cards";
import { queryOf } from "./query";
import { QueryForm } from "./query-form";
import type { Listing } from "./tasks";
import { useListing } from "./use-listing";
import { LineVerdict } from "./verdict";

function rankOf(row: string): bigint {
  const number = readWhole(row, "row");
  if (number < 1n) throw badInput("the first row is 1");
  return number - 1n;
}

const hasMissRule = ({ misses, hits }: Query) => misses !== undefined || hits !== undefined;

function countText({ count, query }: Listing): string {
  if (count > 0n) return plural(count, "scorecard");
  return hasMissRule(query) ? "No scorecard fits" : "No scorecard without a miss";
}

/** How many cards the list will have, which by default leaves out those with a miss. */
function WithoutMisses({ query }: { query: Query }) {
  const { current } = useListing(query, 0n);
  if (!current?.count) return null;
  return (
    <p class="hint">“Every card” lists the {plural(current.count, "scorecard")} with no miss.</p>
  );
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

export function Scorecards({ form }: { form: FinderForm }) {
  const isList = form.values.view === "list";
  const asked = queryOf(form.values);
  // The likely cards allow any misses unless told otherwise, so the count above them does too.
  const isWidened = !isList && asked.value !== undefined && !hasMissRule(asked.value);
  const query = isWidened ? { ...asked.value, misses: {} } : asked.value;
  const { value: rank = 0n, problem: rowProblem } = attempt(() => rankOf(form.values.row));
  const job = useListing(query, rank);
  const listing = job.value;
  const refusal = query && job.problem;
  const row = {
    ...form.bind("row", rowProblem),
    onChange: (text: string) => form.amend({ row: text }),
  };
  return (
    <FormAndResults form={<QueryForm form={form} problem={asked.problem ?? refusal} />}>
      <Result of={{ isOld: job.isOld && listing !== undefined }}>
        <div class="card count" role="status">
          <p class="headline">{listing ? countText(listing) : "No count yet"}</p>
          <p class="hint">{listing?.words ?? "It needs a question that can be answered."}</p>
          {isWidened && <WithoutMisses query={asked.value} />}
          {listing && <LineVerdict listing={listing} />}
        </div>
      </Result>
      {job.isOld && <JobStatus job={job} doing="Counting" />}
      {!isList && <LikelyCards query={job.current?.query} />}
      {isList && listing && listing.count > 0n && (
        <Result of={job}>
          <EveryCard listing={listing} rank={rank} row={row} />
        </Result>
      )}
      {query && !refusal && <Call query={query} rank={rank} isList={isList} />}
    </FormAndResults>
  );
}
