import { type Position, type RenderOptions, toXgid } from "@games/backgammon-render";

const escaped = (text: string) => text.replace(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** HTML that shows the board on any page. This site serves the element's script. */
export function embedCode(position: Position, { names, hide, ...plain }: RenderOptions): string {
  const attributes = Object.entries({
    position: toXgid(position),
    ...plain,
    hide: hide?.join(" "),
    "top-name": names?.top,
    "bottom-name": names?.bottom,
  }).map(([name, value]) => (value ? ` ${name}="${escaped(String(value))}"` : ""));
  const script = new URL("backgammon-board.js", location.href);
  return `<script src="${script}"></script>\n<backgammon-board${attributes.join("")}></backgammon-board>`;
}
