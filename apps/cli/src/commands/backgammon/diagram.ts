import {
  type Position,
  type RenderOptions,
  renderPlays,
  renderPosition,
  renderText,
} from "@games/backgammon-render";

export interface Diagram {
  readonly position: Position;
  readonly options: RenderOptions;
  /** Whether the best plays are drawn side by side, in place of one board and a table. */
  readonly isSideBySide?: boolean;
  /** Its file's name in a folder, without the extension. */
  readonly name: string;
  /** Its caption in a booklet, unless it has one of its own. */
  readonly label?: string;
  /** The running head of its page in a booklet. A new one starts a new page. */
  readonly section?: string;
}

/** A number with as many digits as the largest, so that names sort. */
export function padded(number: number, largest: number, atLeast: number): string {
  return String(number).padStart(Math.max(String(largest).length, atLeast), "0");
}

export function textOf({ position, options }: Pick<Diagram, "position" | "options">): string {
  const { theme, width, marks, ...view } = options;
  return renderText(position, view);
}

export function svgOf(
  { position, options, isSideBySide }: Diagram,
  changes: RenderOptions = {},
): string {
  return (isSideBySide ? renderPlays : renderPosition)(position, { ...options, ...changes });
}
