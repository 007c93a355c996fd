import { colord, extend } from "colord";
import names from "colord/plugins/names";
import { InputError } from "./input-error";
import { show } from "./show";

const OPAQUE_HEX = /^#(?:[\da-f]{3}){1,2}$/i;
const NAME = /^[a-z]+$/i;
const LONGEST_COLOR = 100;

/**
 * The keywords whose colour the page decides, by what each comes to on white paper. They are CSS's
 * own and its system colours, the deprecated ones too.
 */
const KEYWORDS = {
  "#000000":
    "currentcolor initial canvastext buttontext fieldtext marktext captiontext infotext menutext windowtext",
  "#ffffff":
    "canvas field accentcolortext highlighttext selecteditemtext activecaption appworkspace " +
    "background inactivecaption infobackground menu scrollbar window",
  "#efefef": "buttonface buttonhighlight buttonshadow threedface",
  "#767676":
    "buttonborder activeborder inactiveborder threeddarkshadow threedhighlight threedlightshadow " +
    "threedshadow windowframe graytext inactivecaptiontext",
  "#0075ff": "accentcolor highlight selecteditem",
  "#0000ee": "linktext",
  "#551a8b": "visitedtext",
  "#ff0000": "activetext",
  "#ffff00": "mark",
  inherit: "inherit unset revert",
  none: "none",
};

/**
 * A CSS colour as it is where there is no page, in a PNG or a PDF: `#rrggbb`, `#rrggbbaa` if it is
 * not opaque, `none` or `inherit`. What is no colour gives undefined.
 */
export function colorOnPaper(color: string): string | undefined {
  if (color.length > LONGEST_COLOR) return undefined;
  const lower = color.trim().toLowerCase();
  // Here and not at load, since a library has no side effects. A second call does nothing.
  extend([names]);
  const parsed = colord(lower);
  if (parsed.isValid()) return parsed.toHex();
  return Object.entries(KEYWORDS).find(([, list]) => list.split(" ").includes(lower))?.[0];
}

/**
 * A user's colour for an SVG. A name stays, so that a page can give `currentColor` its meaning; any
 * other notation becomes hexadecimal, which every viewer reads. Nothing that reaches outside the
 * picture, as `url(…)` does, passes.
 */
export function checkColor(value: unknown, field: string): string {
  if (typeof value === "string") {
    if (OPAQUE_HEX.test(value)) return value;
    const color = colorOnPaper(value);
    if (color) return NAME.test(value) ? value : color;
  }
  const reason = `${field} is ${show(value)}; expected a colour such as #c8372d, navy or rgb(0, 0, 128)`;
  throw new InputError("bad-color", reason, { field });
}
