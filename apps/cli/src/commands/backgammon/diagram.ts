import {
  type Figure,
  makeFigure,
  type Position,
  type RenderOptions,
  renderMove,
  renderText,
} from "@games/backgammon-render";

export interface Diagram {
  readonly position: Position;
  readonly options: RenderOptions;
  /** Draws it in place of `renderMove`, which sets the best play beside one that lost equity. */
  readonly render?: ((position: Position, options: RenderOptions) => string) | undefined;
  /** Whether what `render` draws needs the place of two diagrams in a booklet. */
  readonly isWide?: boolean;
  /** What follows its board in text. */
  readonly appendix?: string;
  /** Its file's name in a folder, without the extension. */
  readonly name: string;
  /** Its caption in a booklet, unless it has one of its own. */
  readonly label?: string | undefined;
  /** The running head of its page in a booklet. A new one starts a new page. */
  readonly section?: string;
}

/** A number with as many digits as the largest, so that names sort. */
export function padded(number: number, largest: number, atLeast: number): string {
  return String(number).padStart(Math.max(String(largest).length, atLeast), "0");
}

export function textOf({ position, options, appendix }: Omit<Diagram, "name">): string {
  const { theme, width, marks, ...view } = options;
  return renderText(position, view) + (appendix ? `\n\n${appendix}` : "");
}

export function svgOf({ position, options, render = renderMove }: Diagram): string {
  return render(position, options);
}

export function figureOf({ position, options: given, render, isWide, label }: Diagram): Figure {
  const options = { ...given, caption: given.caption ?? label };
  if (!render) return makeFigure(position, options);
  return { draw: (look) => render(position, { ...options, ...look }), isWide };
}
