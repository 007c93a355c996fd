import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "./icon";
import { usePanel } from "./panel";

interface Props {
  /** How things stand, in a row or two at the top. */
  readonly score?: ComponentChildren;
  /** The picture. It gets all the room that the rest leaves, and must fit itself to that. */
  readonly board?: ComponentChildren;
  /** In place of a board: a form, a table or a report, which scrolls under the score. */
  readonly page?: ComponentChildren;
  /** What is so, in a sentence or two. A screen reader hears each change. */
  readonly line?: ComponentChildren;
  /** What goes with the actions and needs the whole width: a slider, a chart, a progress bar. */
  readonly controls?: ComponentChildren;
  /** One row of what can be done at this moment. */
  readonly actions?: ComponentChildren;
  /** The panel: lists and settings. */
  readonly children?: ComponentChildren;
}

/** Every view's layout. It fills the screen, upright or sideways, and the page never scrolls. */
export function Stage({ score, board, page, line, controls, actions, children }: Props) {
  const { isOpen, setOpen } = usePanel();
  const hasSheet = Boolean(board && children);
  return (
    <div class={`stage ${board ? "with-board" : "with-page"}${hasSheet && isOpen ? " open" : ""}`}>
      {score && <div class="stage-score">{score}</div>}
      {board ? (
        <div class="stage-board">{board}</div>
      ) : (
        <div class="stage-page stack" tabIndex={0}>
          {page}
        </div>
      )}
      {line !== undefined && (
        <div class="stage-line" role="status" tabIndex={0}>
          {line}
        </div>
      )}
      {controls && <div class="stage-controls">{controls}</div>}
      {(actions || hasSheet) && (
        <div class="stage-actions">
          {actions}
          {hasSheet && (
            <button
              type="button"
              class="panel-switch"
              aria-label="Details"
              title="Details"
              aria-expanded={isOpen}
              onClick={() => setOpen(!isOpen)}
            >
              <Icon name={isOpen ? "down" : "list"} />
            </button>
          )}
        </div>
      )}
      {children && (
        <section class="panel stack" aria-label="Details" tabIndex={0}>
          {children}
        </section>
      )}
    </div>
  );
}

/** The largest box of this shape, as width over height, that the board has room for. */
export function Fitted({ ratio, children }: { ratio: number; children: ComponentChildren }) {
  return (
    <div class="fitted" style={{ "--ratio": ratio }}>
      {children}
    </div>
  );
}

/** For a board that takes the shape of its room: `ref` goes on an element of the class `filling`. */
export function useRoom() {
  const ref = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 1, height: 1 });
  useLayoutEffect(() => {
    const element = ref.current!;
    const measure = () =>
      setSize({ width: element.clientWidth || 1, height: element.clientHeight || 1 });
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return { ref, ...size };
}
