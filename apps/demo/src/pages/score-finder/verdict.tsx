import type { Verdict } from "@games/score-finder";
import { capitalised } from "../../ui/format";
import { useJob } from "../../work/use-answer";
import { type Listing, VERDICT } from "./tasks";

const BADGES = { impossible: "badge bad", surprising: "badge", ordinary: "badge fine" };

export function VerdictBadge({ verdict }: { verdict: Verdict | null }) {
  return (
    <span class={verdict ? BADGES[verdict] : "badge"}>{capitalised(verdict ?? "unchecked")}</span>
  );
}

export function LineVerdict({ listing }: { listing: Listing }) {
  const { current } = useJob(VERDICT, listing.query);
  const reasons = current?.reasons.join(" ");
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
