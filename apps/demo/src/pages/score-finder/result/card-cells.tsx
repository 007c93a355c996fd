import type { Scorecard } from "@games/score-finder";

export function CardCells({ card }: { card: Scorecard }) {
  return card.map((hits, column) => (
    <td key={column} class={hits === 0 ? "zero" : undefined}>
      {hits}
    </td>
  ));
}
