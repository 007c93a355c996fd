// What is written on the board.
import { cellBox, type Placement, renderFigure } from "@games/carcassonne";
import { plural } from "@games/internal/numbers";
import type { ComponentChildren } from "preact";
import { Button } from "../../../ui/buttons";
import { usePanel } from "../../../ui/panel";
import { Picture } from "../../../ui/picture";
import type { Gain } from "../news";
import { placed } from "./board";

/** Points and goods, where they were won. The line under the board says the same in words. */
export function GainMarks({ gains }: { gains: readonly Gain[] }) {
  const cells = new Map(gains.map(({ cell }) => [`${cell}`, cell]));
  return [...cells].map(([key, cell]) => (
    <div key={key} class="gains" aria-hidden="true" style={placed(cellBox(...cell))}>
      <div>
        {gains
          .filter((gain) => `${gain.cell}` === key)
          .map(({ player, text }, at) => (
            <span key={at}>
              <Picture svg={renderFigure(player)} />
              {text}
            </span>
          ))}
      </div>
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
