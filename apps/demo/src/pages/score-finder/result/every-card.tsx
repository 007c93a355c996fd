import { plural } from "@games/internal/numbers";
import type { Binding } from "../../../documents/form";
import { Slider, TextField } from "../../../ui/fields";
import { grouped } from "../../../ui/format";
import { Card } from "../../../ui/layout";
import { CsvDownload } from "./csv-download";
import { hasMissRule } from "./query";
import { RowScroller } from "./row-scroller";
import type { Listing } from "./tasks";

const SLIDER_STEPS = 1000n;

interface Props {
  readonly listing: Listing;
  readonly rank: bigint;
  readonly row: Binding;
}

export function EveryCard({ listing, rank, row }: Props) {
  const last = listing.count - 1n;
  const top = rank > last ? last : rank;
  const goTo = (to: bigint) => row.onChange(String(to + 1n));
  const steps = last < SLIDER_STEPS ? last : SLIDER_STEPS;
  const pastEnd =
    rank > last ? { message: `The last row is ${grouped(listing.count)}.` } : undefined;
  return (
    <Card title="Every card, best first">
      <p class="count">
        {plural(listing.count, "scorecard")}
        {hasMissRule(listing.query) ? "" : " without a miss"}.
      </p>
      <div class="columns">
        <TextField label="Go to row" keys="numeric" {...row} problem={row.problem ?? pastEnd} />
        <Slider
          label="Place in the list"
          min={0}
          max={Number(steps)}
          value={String(last && (top * steps + last - 1n) / last)}
          onChange={(step) => goTo(steps && (last * BigInt(step)) / steps)}
        />
      </div>
      <RowScroller listing={listing} top={top} onScroll={goTo} />
      <CsvDownload key={String(listing.count)} listing={listing} top={top} />
    </Card>
  );
}
