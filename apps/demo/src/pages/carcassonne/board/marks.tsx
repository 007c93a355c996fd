// What is written on the board.
import { cellBox, type Placement, renderFigure } from "@games/carcassonne";
import { plural } from "@games/internal/numbers";
import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { Button } from "../../../ui/buttons";
import { usePanel } from "../../../ui/panel";
import { Picture } from "../../../ui/picture";
import type { Gain } from "../news";
import { BoardScale, placed } from "./board";
import { spread } from "./spread";
import { TILE } from "./use-camera";

// In pixels: the room for a badge, which is as wide as its figure and its letters.
const BADGE = { height: 21, figure: 24, letter: 8 };

/** Points and goods, where they were won. The line under the board says the same in words. */
export function GainMarks({ gains }: { gains: readonly Gain[] }) {
  const scale = useContext(BoardScale);
  const boxes = gains.map(({ cell, text }) => {
    const { x, y } = cellBox(...cell);
    const width = (BADGE.figure + BADGE.letter * text.length) / scale;
    const height = BADGE.height / scale;
    return { x: x + (TILE - width) / 2, y: y + (TILE - height) / 2, width, height };
  });
  return spread(boxes).map((box, at) => (
    <div key={at} class="gains" aria-hidden="true" style={placed(box)}>
      <span>
        <Picture svg={renderFigure(gains[at]!.player)} />
        {gains[at]!.text}
      </span>
    </div>
  ));
}

interface FrameProps {
  readonly move: Placement;
  readonly label: string;
  readonly tone: "advice" | "fault" | "plain";
  /** Puts the label under the cell, and not over it. */
  readonly isBelow?: boolean;
  readonly children?: ComponentChildren;
}

/** A bold frame with a word on it, so that advice is never taken for a move that was made. */
export function Frame({ move, label, tone, isBelow, children }: FrameProps) {
  return (
    <div class={`frame ${tone}`} aria-hidden="true" style={placed(cellBox(move.x, move.y))}>
      {children}
      <span class={isBelow ? "below" : undefined}>{label}</span>
    </div>
  );
}

/** Leads to the warnings, which are in the panel. */
export function WarningsNote({ count }: { count: number }) {
  const panel = usePanel();
  function show() {
    panel.setOpen(true);
    requestAnimationFrame(() => document.querySelector(".panel .warnings")?.scrollIntoView());
  }
  return count > 0 ? <Button onClick={show}>{plural(count, "warning")}</Button> : null;
}
