// What a picture's options settle before any position is known: its measures and its colours.
import { checkColor, checkOneOf, checkOptions } from "@games/internal";
import { createLayout, type Layout } from "./layout";
import { remember, SHARED_OWNER } from "./remember";
import { type Theme, type ThemeColors, type ThemeName, themes } from "./themes";
import type { View } from "./view";

/** Below this width in pixels, the usual type would be under 8 pixels high. */
const SMALL_WIDTH = 320;

/** The same object for the same built-in theme and layout, so that what is painted can be kept. */
export interface Style {
  readonly layout: Layout;
  readonly theme: Theme;
}

/** The colours of a player's checkers and dice. */
interface Paint {
  readonly fill: string;
  readonly edge: string;
  readonly ink: string;
}

export function resolveTheme(theme: ThemeName | ThemeColors): Theme {
  if (typeof theme !== "object") {
    if (typeof theme === "string" && Object.hasOwn(themes, theme)) return themes[theme];
    checkOneOf(theme, "theme", Object.keys(themes));
  }
  const resolved = { ...themes.modern };
  const keys = Object.keys(resolved) as (keyof Theme)[];
  const colors = checkOptions(theme as ThemeColors, "theme", keys);
  for (const key of keys) {
    if (colors[key] !== undefined) resolved[key] = checkColor(colors[key], `theme.${key}`);
  }
  return resolved;
}

type Shape = Parameters<typeof createLayout>;

/** Layouts belong to no theme, so that a user's colours too find the shapes already drawn. */
const layoutOf = /* @__PURE__ */ remember([2, 2, 2, 2, 2], (_: object, ...shape: Shape) =>
  createLayout(...shape),
);

const styleOf = /* @__PURE__ */ remember(
  [2, 2, 2, 2, 2],
  (theme: Theme, ...shape: Shape): Style => ({ theme, layout: layoutOf(SHARED_OWNER, ...shape) }),
);

/** The style depends on the options alone, so that nothing shifts from one position to the next. */
export function styleFor({ home, names, hidden }: View, theme: Theme, width: number): Style {
  const hidesFigures =
    hidden.pips && hidden.score && hidden.length && hidden.crawford && hidden.turn;
  const hasPlayerLines = !hidesFigures || names.top !== "" || names.bottom !== "";
  return styleOf(
    theme,
    home === "right",
    !hidden.trays,
    !hidden.cube,
    hasPlayerLines,
    width < SMALL_WIDTH,
  );
}

export function paintOf(theme: Theme, isLight: boolean): Paint {
  return isLight
    ? { fill: theme.light, edge: theme.lightEdge, ink: theme.dark }
    : { fill: theme.dark, edge: theme.darkEdge, ink: theme.light };
}
