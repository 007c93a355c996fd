import { useState } from "preact/hooks";
import { Button } from "../../../ui/buttons";
import { download } from "../../../ui/download";
import { grouped } from "../../../ui/format";
import { JobStatus } from "../../../ui/job-status";
import { Notice } from "../../../ui/notice";
import { useIsOld } from "../../../ui/result";
import { useJob } from "../../../work/use-answer";
import { CSV, type Listing } from "./tasks";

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

export function CsvDownload({ listing, top }: { listing: Listing; top: bigint }) {
  const { query, count } = listing;
  const isOld = useIsOld();
  const [isWarned, setWarned] = useState(false);
  const isPart = count > MOST_ROWS;
  const start = isPart ? top : 0n;
  const end = start + MOST_ROWS < count ? start + MOST_ROWS : count;
  const job = useJob(CSV, isOld ? undefined : { query, start, end }, "when asked");

  async function save() {
    const name = isPart ? `scorecards-${start + 1n}-to-${end}.csv` : "scorecards.csv";
    const { value } = await job.ask();
    if (value) download(name, value);
  }

  const warning = `All ${grouped(count)} rows would fill ${roughSize(listing)}. A download here holds at most ${grouped(MOST_ROWS)}, from the row in view. Narrow the list with bounds, or use the games command, which writes every row.`;
  return (
    <div class="stack">
      <div class="row">
        <Button disabled={isOld} onClick={isPart ? () => setWarned(true) : save}>
          Download CSV
        </Button>
        {isWarned && <Notice warnings={[{ message: warning }]} />}
        {isWarned && (
          <Button primary disabled={isOld} onClick={save}>
            Download rows {grouped(top + 1n)} to {grouped(end)}
          </Button>
        )}
      </div>
      <JobStatus job={{ ...job, ask: save }} doing="Writing the file" />
      <Notice problem={job.problem} />
    </div>
  );
}
