import type { Query } from "@games/score-finder";
import { LibraryCall, source } from "../../../ui/library-call";

/** `rank` is that of the list's top row, and undefined for the likely cards. */
export function QueryCall({ query, rank }: { query: Query; rank: bigint | undefined }) {
  const [imports, lines] =
    rank === undefined
      ? [
          ["likelyScorecards", "renderLikely"],
          [
            "const likely = likelyScorecards(query);",
            "console.log(likely.top);",
            "const svg = renderLikely(likely);",
          ],
        ]
      : [
          ["findScorecards"],
          [
            "const cards = findScorecards(query);",
            "console.log(cards.count);",
            `console.log(cards.at(${source(rank)}));`,
          ],
        ];
  return (
    <LibraryCall
      from="@games/score-finder"
      imports={imports}
      lines={[`const query = ${source(query)};`, ...lines]}
    />
  );
}
