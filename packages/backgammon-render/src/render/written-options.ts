// A picture's options as people write them in text: an element's attributes, or a Markdown block's.
import type { RenderOptions } from "./scene";

const asText = (text: string) => text || undefined;
// What cannot be read is passed on as it is, so that the renderer's own check names it.
const asNumber = (text: string) => asText(text) && (Number(text.replace(/px$/, "")) || text);
const asList = (text: string) => asText(text)?.split(/[\s,]+/);
const asFlag = (text: string) => (text === "false" ? false : ["", "true"].includes(text) || text);

const READERS = {
  theme: ["theme", asText],
  width: ["width", asNumber],
  near: ["near", asText],
  home: ["home", asText],
  numbers: ["numbers", asText],
  light: ["light", asText],
  hide: ["hide", asList],
  away: ["away", asFlag],
  "unturned-cube": ["unturnedCube", asNumber],
  "max-plays": ["maxPlays", asNumber],
  play: ["play", asText],
  after: ["after", asFlag],
  caption: ["caption", asText],
} as const;

/** The options that make sense for every position of a match. */
export const LOOK_OPTIONS = [
  "theme",
  "width",
  "near",
  "home",
  "numbers",
  "light",
  "hide",
  "away",
  "unturned-cube",
  "top-name",
  "bottom-name",
] as const;

/** The options that are written, and no others. `read` gives null or undefined for the rest. */
export function readOptions(read: (name: string) => string | null | undefined): RenderOptions {
  const options: Record<string, unknown> = {};
  for (const [name, [option, convert]] of Object.entries(READERS)) {
    const text = read(name)?.trim();
    const value = text === undefined ? undefined : convert(text);
    if (value !== undefined) options[option] = value;
  }
  const names = ["top", "bottom"].map((player) => [player, read(`${player}-name`)?.trim()]);
  return { ...options, names: Object.fromEntries(names.filter(([, name]) => name)) };
}
