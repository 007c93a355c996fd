import { checkOptions, checkWidth } from "@games/internal";
import { toPosition } from "../position/parse-position";
import { type Tally, tally } from "../rules/board";
import type { PerPlayer, Player, Position, PositionInput } from "../types";
import { resolveTheme, type Style, styleFor } from "./style";
import type { ThemeColors, ThemeName } from "./themes";
import { positionShown, resolveView, VIEW_OPTIONS, type View, type ViewOptions } from "./view";

/** An annotation: a highlighted point, a label on a point, or an arrow that is no move. */
export type Mark = {
  /** Whose numbers the points are in, 25 being that player's bar and 0 the tray. The mover's by default. */
  readonly player?: Player | undefined;
  /** The theme's `mark` by default. */
  readonly color?: string | undefined;
} & (
  | { readonly type: "point"; readonly point: number }
  | { readonly type: "label"; readonly point: number; readonly text: string }
  | { readonly type: "arrow"; readonly from: number; readonly to: number }
);

/** Options of `renderPosition` and `renderPlays`. */
export interface RenderOptions extends ViewOptions {
  /** A built-in theme's name, or colours to use in place of those of `modern`, the default. */
  readonly theme?: ThemeName | ThemeColors | undefined;
  /** In pixels, from 16 to 20,000; the height follows. The default is 640. */
  readonly width?: number | undefined;
  /** At most 200 annotations, drawn in order. */
  readonly marks?: readonly Mark[] | undefined;
}

/** A position with its options checked: all that the parts of a picture are drawn from. */
export interface Scene extends Style {
  /** As it is drawn, which with `after` is not `start`, the one given. */
  readonly position: Position;
  readonly start: Position;
  readonly tallies: PerPlayer<Tally>;
  readonly view: View;
  readonly style: Style;
  /** In pixels. */
  readonly width: number;
}

export const RENDER_OPTIONS = [...VIEW_OPTIONS, "theme", "width", "marks"] as const;

export function createScene(input: PositionInput, options: RenderOptions): Scene {
  const start = toPosition(input);
  const { theme = "modern", width = 640 } = checkOptions(options, "options", RENDER_OPTIONS);
  const view = resolveView(start, options);
  const style = styleFor(view, resolveTheme(theme), checkWidth(width));
  const position = positionShown(start, view);
  const tallies = { top: tally(position.checkers.top), bottom: tally(position.checkers.bottom) };
  return { position, start, tallies, view, style, layout: style.layout, theme: style.theme, width };
}
