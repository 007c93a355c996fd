import { plural } from "@games/internal/numbers";
import { formatChance } from "@games/score-finder";
import { Card, HeaderRow, ScrollingTable } from "../../../ui/layout";
import { Drawing, DrawingButtons } from "../drawing";
import { CardCells } from "./card-cells";
import type { Weighed } from "./tasks";

export function LikelyCards({ likely, pictures, count, listed }: Weighed) {
  if (!pictures) return null;
  return (
    <>
      <Drawing layouts={pictures} />
      <Card title={likely.hasLikelyCard ? "The most likely cards" : "No one card is likely"}>
        {likely.hasLikelyCard && (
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
        )}
        <p class="count">{plural(count, "scorecard fits", "scorecards fit")}.</p>
        {listed > 0n && listed < count && (
          <p class="hint">“Every card” lists the {plural(listed, "scorecard")} with no miss.</p>
        )}
        <p class="hint">{likely.notes.join(" ")}</p>
        <DrawingButtons name="likely" layouts={pictures} />
      </Card>
    </>
  );
}
