import type { Query } from "@games/score-finder";
import { useState } from "preact/hooks";
import { Button } from "../../ui/buttons";
import { download } from "../../ui/download";
import { grouped } from "../../ui/format";
import { JobStatus } from "../../ui/job-status";
import { Notice } from "../../ui/notice";
import { type Listing, useFinderJob } from "./jobs";

// About all that a spreadsheet opens.
const MOST_ROWS = 1_000_000n;
const UNITS = ["MB", "GB", "TB", "PB"];

function roughSize({ count, rows }: Listing): string {
  const megabytes = (Number(count) * ((rows[0]?.join().length ?? 0) + 1)) / 1e6;
  const step = Math.floor(Math.log10(megabytes) / 3);
  return UNITS[step]
    ? `about ${Math.round(megabytes / 1000 ** step)} ${UNITS[step]}`
    : "more than any disk";
}

export function CsvDownload({
  query,
  listing,
  top,
}: {
  query: Query;
  listing: Listing;
  top: bigint;
}) {
  const job = useFinderJob<"csv">();
  const [isWarned, setWarned] = useState(false);
  const { count } = listing;
  const end = top + MOST_ROWS < count ? top + MOST_ROWS : count;

  async function save(name: string, start: bigint) {
    const { value } = await job.run((api, onProgress) =>
      api.csv(query, start, MOST_ROWS, onProgress),
    );
    if (value) download(name, value);
  }

  const warning = `All ${grouped(count)} rows would fill ${roughSize(listing)}. A download here holds at most ${grouped(MOST_ROWS)}, from the row in view. Narrow the list with bounds, or use the games command, which writes every row.`;
  return (
    <div class="stack">
      <div class="row">
        <Button onClick={() => (count > MOST_ROWS ? setWarned(true) : save("scorecards.csv", 0n))}>
          Download CSV
        </Button>
        {isWarned && <Notice warnings={[{ message: warning }]} />}
        {isWarned && (
          <Button primary onClick={() => save(`scorecards-${top + 1n}-to-${end}.csv`, top)}>
            Download rows {grouped(top + 1n)} to {grouped(end)}
          </Button>
        )}
      </div>
      <JobStatus job={job} doing="Writing the file" />
      <Notice problem={job.outcome?.problem} />
    </div>
  );
}
