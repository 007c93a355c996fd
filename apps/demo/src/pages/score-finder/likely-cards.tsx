import { formatChance, type Query } from "@games/score-finder";
import { useEffect } from "preact/hooks";
import { DownloadPicture } from "../../ui/buttons";
import { JobStatus } from "../../ui/job-status";
import { Card, HeaderRow, ScrollingTable } from "../../ui/layout";
import { Notice } from "../../ui/notice";
import { Picture } from "../../ui/picture";
import { useMedia } from "../../ui/use-media";
import { CardCells } from "./card-cells";
import { useFinderJob } from "./jobs";

/** `query` is undefined while there is no counted question; the last answer then stays, dimmed. */
export function LikelyCards({ query }: { query: Query | undefined }) {
  const job = useFinderJob<"likely">();
  const layout = useMedia("(width < 40rem)") ? "tall" : "wide";
  const weigh = () => query && job.run((api, onProgress) => api.likely(query, onProgress));
  useEffect(() => void weigh(), [JSON.stringify(query)]);

  const { likely, pictures } = job.outcome?.value ?? {};
  return (
    <div class={query && job.status === "done" ? "stack" : "stack stale"}>
      <JobStatus job={job} doing="Weighing the cards" onResume={weigh} />
      <Notice problem={query && job.outcome?.problem} />
      {likely && pictures && (
        <>
          <Notice warnings={likely.warnings} />
          <Picture svg={pictures[layout]} class="framed" />
          <Card title="The most likely cards">
            <ScrollingTable label="Likely cards">
              <HeaderRow cells={["Chance", ...likely.rings.map(({ ring }) => ring)]} />
              <tbody>
                {likely.top.map(({ card, probability }) => (
                  <tr key={card.join()}>
                    <th scope="row">{formatChance(probability)}</th>
                    <CardCells card={card} />
                  </tr>
                ))}
              </tbody>
            </ScrollingTable>
            <p class="hint">{likely.notes.slice(likely.warnings.length).join(" ")}</p>
            <div class="row">
              <DownloadPicture name="likely" svg={() => pictures.wide} />
            </div>
          </Card>
        </>
      )}
    </div>
  );
}
