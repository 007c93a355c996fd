// No browser can scroll an element of billions of rows. This one holds a stretch of the list. A small
// scroll moves by rows, and a drag of the scrollbar moves the stretch, so that it spans the whole list.
import { useLayoutEffect, useRef } from "preact/hooks";
import { grouped } from "../../../ui/format";
import { HeaderRow } from "../../../ui/layout";
import { CardCells } from "./card-cells";
import type { Listing } from "./tasks";

const ROW_PIXELS = 30;
const STRETCH = 200_000n;
// At either end of the stretch, a row of it stands for one row of the list.
const MARGIN = 200n;
// More than a wheel or a key scrolls at once, and less than a pixel of the scrollbar stands for.
const JUMP_PIXELS = 8000;

/** A place in a run of `from` rows, as the like place in one of `to`. */
function scaled(place: bigint, from: bigint, to: bigint): bigint {
  if (from === to || place < 2n * MARGIN) return place;
  if (place > from - 2n * MARGIN) return to - (from - place);
  return 2n * MARGIN + ((place - 2n * MARGIN) * (to - 4n * MARGIN)) / (from - 4n * MARGIN);
}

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
  const scrolledTo = useRef(0);

  const length = count < STRETCH ? count : STRETCH;
  const offset = top - base.current;
  const ideal = scaled(top, count, length);
  const hasDrifted = offset < ideal - MARGIN || offset > ideal + MARGIN;
  const isNearEnd = ideal < 2n * MARGIN || ideal > length - 2n * MARGIN;
  if (hasDrifted || isNearEnd) base.current = top - ideal;
  const first = base.current;
  const rowInView = ({ scrollTop }: HTMLElement) =>
    BigInt(Math.floor(Math.max(0, scrollTop) / ROW_PIXELS));

  useLayoutEffect(() => {
    const element = scroller.current!;
    if (first + rowInView(element) === top) return;
    element.scrollTop = Number(top - first) * ROW_PIXELS;
    scrolledTo.current = element.scrollTop;
  }, [top, first, count]);

  function follow(element: HTMLElement) {
    const moved = Math.abs(element.scrollTop - scrolledTo.current);
    // The last rows cannot reach the top, and that must not undo a jump to one of them.
    if (moved === 0) return;
    scrolledTo.current = element.scrollTop;
    const row = rowInView(element);
    const rank = moved > JUMP_PIXELS ? scaled(row, length, count) : first + row;
    base.current = rank - row;
    if (rank !== top) onScroll(rank);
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
