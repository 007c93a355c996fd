// Markup is drawn once and then remembered, which is what makes a diagram take microseconds.
import type { Seat } from "./grid";
import { LAYOUT_COUNT, type Layout } from "./layout";
import type { Scene } from "./scene";
import type { Theme } from "./themes";

const NOT_DRAWN = "?";

/** Engines keep added-up text as a tree, and would walk it at every use. A join makes it flat. */
function flatten(markup: string): string {
  return markup.split("<").join("<");
}

/** For a shape without colour. `first` is below 32, and `second` below 16. */
export function rememberShape(
  draw: (layout: Layout, seat: Seat, first: number, second: number) => string,
): (layout: Layout, seat: Seat, first?: number, second?: number) => string {
  const byLayout: string[][] = [];
  return (layout, seat, first = 0, second = 0) => {
    byLayout[layout.key] ??= Array<string>(1024).fill(NOT_DRAWN);
    const known = byLayout[layout.key]!;
    const index = first * 32 + second * 2 + (seat === "near" ? 0 : 1);
    if (known[index] === NOT_DRAWN) known[index] = flatten(draw(layout, seat, first, second));
    return known[index]!;
  };
}

/** For a part in a built-in theme's colours. `keyOf` covers all it shows but layout and theme. */
export function rememberPainted<Detail = void>(
  keyOf: (scene: Scene, detail: Detail) => number,
  draw: (scene: Scene, detail: Detail) => string,
): (scene: Scene, detail: Detail) => string {
  const byTheme = new Map<Theme, Map<number, string>>();
  return (scene, detail) => {
    const { theme, layout } = scene;
    if (!scene.isThemeBuiltIn) return draw(scene, detail);
    const known = byTheme.get(theme) ?? byTheme.set(theme, new Map()).get(theme)!;
    const key = keyOf(scene, detail) * LAYOUT_COUNT + layout.key;
    return known.get(key) ?? known.set(key, flatten(draw(scene, detail))).get(key)!;
  };
}
