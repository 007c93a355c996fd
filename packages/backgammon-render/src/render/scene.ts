import { checkColor, checkOneOf, checkOptions, checkWidth } from "@games/internal";
import { type Tally, tally } from "../board";
import { toPosition } from "../formats/position";
import type { PerPlayer, Player, Position, PositionInput } from "../types";
import { type Layout, LINE_HEIGHT, layoutFor } from "./layout";
import { type Theme, type ThemeName, themes } from "./themes";
import { resolveView, VIEW_OPTIONS, type View, type ViewOptions } from "./view";

interface MarkBase {
  /** Whose numbers the points are in, 25 being that player's bar and 0 the tray. The mover's by default. */
  readonly player?: Player | undefined;
  /** The theme's `mark` by default. */
  readonly color?: string | undefined;
}

/** An annotation: a highlighted point, a label on a point, or an arrow that is no move. */
export type Mark = MarkBase &
  (
    | { readonly type: "point"; readonly point: number }
    | { readonly type: "label"; readonly point: number; readonly text: string }
    | { readonly type: "arrow"; readonly from: number; readonly to: number }
  );

/** Options of `renderPosition`. */
export interface RenderOptions extends ViewOptions {
  /** A built-in theme's name, or colours to use in place of those of `modern`, the default. */
  readonly theme?: ThemeName | Partial<Theme> | undefined;
  /** In pixels, from 16 to 20,000; the height follows. The default is 640. */
  readonly width?: number | undefined;
  /** At most 200 annotations, drawn in order. */
  readonly marks?: readonly Mark[] | undefined;
}

/** A position with its options checked: all that the parts of a picture are drawn from. */
export interface Scene {
  readonly position: Position;
  readonly tallies: PerPlayer<Tally>;
  readonly view: View;
  readonly layout: Layout;
  readonly theme: Theme;
  readonly isThemeBuiltIn: boolean;
  /** In the layout's units, with the caption. */
  readonly height: number;
  readonly pixels: { readonly width: number; readonly height: number };
}

/** The colours of a player's checkers and dice. */
interface Paint {
  readonly fill: string;
  readonly edge: string;
  readonly ink: string;
}

const OPTIONS = [...VIEW_OPTIONS, "theme", "width", "marks"] as const;

function resolveTheme(theme: ThemeName | Partial<Theme>): Theme {
  if (typeof theme !== "object") {
    if (Object.hasOwn(themes, theme)) return themes[theme];
    checkOneOf(theme, "theme", Object.keys(themes));
  }
  const resolved = { ...themes.modern };
  const keys = Object.keys(resolved) as (keyof Theme)[];
  const colors = checkOptions(theme as Partial<Theme>, "theme", keys);
  for (const key of keys) {
    if (colors[key] !== undefined) resolved[key] = checkColor(colors[key], `theme.${key}`);
  }
  return resolved;
}

export function createScene(input: PositionInput, options: RenderOptions): Scene {
  const position = toPosition(input);
  const { theme = "modern", width = 640 } = checkOptions(options, "options", OPTIONS);
  const view = resolveView(position, options);
  const layout = layoutFor(view);
  const height = layout.height + (view.caption ? LINE_HEIGHT : 0);
  checkWidth(width);
  return {
    position,
    tallies: { top: tally(position.checkers.top), bottom: tally(position.checkers.bottom) },
    view,
    layout,
    theme: resolveTheme(theme),
    isThemeBuiltIn: typeof theme === "string",
    height,
    pixels: { width, height: Math.round((width * height) / layout.width) },
  };
}

export function paintOf({ view, theme }: Scene, player: Player): Paint {
  return player === view.light
    ? { fill: theme.light, edge: theme.lightEdge, ink: theme.dark }
    : { fill: theme.dark, edge: theme.darkEdge, ink: theme.light };
}
