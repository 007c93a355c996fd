// No browser can scroll an element of billions of rows. This one holds a stretch of the list, and
// moves that stretch when the view comes near either end of it.
import { useLayoutEffect, useRef } from "preact/hooks";
import { grouped } from "../../ui/format";
import { HeaderRow } from "../../ui/layout";
import { CardCells } from "./card-cells";
import type { Listing } from "./jobs";

const ROW_PIXELS = 30;
const STRETCH = 20_000n;
const MARGIN = 200n;

const clamp = (value: bigint, min: bigint, max: bigint) =>
  value < min ? min : value > max ? max : value;

interface Props {
  readonly listing: Listing;
  /** The rank at the top of the view. */
  readonly top: bigint;
  onScroll(top: bigint): void;
}

export function RowScroller({ listing, top, onScroll }: Props) {
  const { count, columns, start, rows } = listing;
  const scroller = useRef<HTMLElement>(null);
  const base = useRef(0n);
  const placedAt = useRef(0);

  const length = count < STRETCH ? count : STRETCH;
  const isNearEnd = top - base.current < MARGIN || top - base.current > length - MARGIN;
  base.current = clamp(isNearEnd ? top - length / 2n : base.current, 0n, count - length);
  const first = base.current;
  const rankInView = (element: HTMLElement) =>
    first + BigInt(Math.floor(Math.max(0, element.scrollTop) / ROW_PIXELS));

  useLayoutEffect(() => {
    const element = scroller.current!;
    if (rankInView(element) === top) return;
    element.scrollTop = Number(top - first) * ROW_PIXELS;
    placedAt.current = element.scrollTop;
  }, [top, first, count]);

  function follow(element: HTMLElement) {
    // The last rows cannot reach the top, and that must not undo a jump to one of them.
    if (element.scrollTop === placedAt.current) return;
    placedAt.current = -1;
    if (rankInView(element) !== top) onScroll(rankInView(element));
  }

  function jumpToEnd(event: KeyboardEvent) {
    if (event.key !== "Home" && event.key !== "End") return;
    event.preventDefault();
    onScroll(event.key === "Home" ? 0n : count - 1n);
  }

  const shown = rows
    .map((card, index) => ({ card, rank: start + BigInt(index) }))
    .filter(({ rank }) => rank >= first && rank < first + length);
  const above = Number((shown[0]?.rank ?? first) - first);
  const gap = (rowCount: number) => (
    <tr class="gap" style={{ height: `${rowCount * ROW_PIXELS}px` }} />
  );
  return (
    <section
      ref={scroller}
      class="scroller every-card"
      style={{ "--row": `${ROW_PIXELS}px` }}
      tabIndex={0}
      aria-label="Scorecards"
      onScroll={(event) => follow(event.currentTarget)}
      onKeyDown={jumpToEnd}
    >
      <table>
        <HeaderRow cells={["Row", ...columns]} />
        <tbody>
          {gap(above)}
          {shown.map(({ card, rank }) => (
            <tr key={String(rank)} aria-current={rank === top || undefined}>
              <th scope="row">{grouped(rank + 1n)}</th>
              <CardCells card={card} />
            </tr>
          ))}
          {gap(Number(length) - above - shown.length)}
        </tbody>
      </table>
    </section>
  );
}
