import type { Query, Verdict } from "@games/score-finder";
import { capitalised } from "../../ui/format";
import { useJob } from "../../work/use-answer";
import { titled } from "./targets";
import { type Listing, VERDICT } from "./tasks";

const BADGES = { impossible: "badge bad", surprising: "badge", ordinary: "badge fine" };

export function VerdictBadge({ verdict }: { verdict: Verdict | null }) {
  return (
    <span class={verdict ? BADGES[verdict] : "badge"}>{capitalised(verdict ?? "unchecked")}</span>
  );
}

/** A line is judged with any misses, as on a sheet, unless the miss rule is what leaves it no card. */
function judged({ query, count }: Listing): Query {
  const hasRule = query.misses !== undefined || query.hits !== undefined;
  return count === 0n && !hasRule ? { ...query, misses: { max: 0 } } : query;
}

export function LineVerdict({ listing }: { listing: Listing }) {
  const { current } = useJob(VERDICT, judged(listing));
  const reasons = current?.reasons.map((reason) => titled(reason, listing.query)).join(" ");
  return (
    <p class="verdict">
      {current && (
        <>
          <VerdictBadge verdict={current.verdict} />{" "}
          {reasons || "Nothing in this line is rare for its score."}
        </>
      )}
    </p>
  );
}
