// resvg copies a drawing for each <use> of it, and gives up at a million elements. In a big map each
// kind of tile is therefore drawn once, at its final size, and that bitmap is stamped in its places.
import { svgDocument, tag } from "@games/internal";
import { numbersIn, parseSvg, type SvgElement, type SvgTree } from "@games/internal/svg-tree";
import { Resvg } from "@resvg/resvg-js";

/** Up to about 2,500 tiles. A stamp lands on whole pixels, so it is kept for where it is needed. */
const MOST_DRAWN_ONE_BY_ONE = 200_000;
/** Fewer uses than this never come near that, and spare us reading the picture. */
const FEW_USES = 1000;
/** In pixels, for what resvg's bounding box leaves out: mitres and smoothed edges. */
const MARGIN = 2;
/** Before the id of the drawing that a stamp stands for. */
const STAMP = "stamp-";

function countWithCopies({ root, find }: SvgTree): number {
  const counts = new Map<SvgElement, number>();
  const count = (element: SvgElement): number => {
    if (element.name !== "use")
      return element.children.reduce((sum, child) => sum + count(child), 1);
    const used = find(element.attributes.href);
    if (!counts.has(used)) counts.set(used, count(used));
    return 1 + counts.get(used)!;
  };
  return count(root);
}

/** An `<image>` to stand for a drawing, at `scale` pixels to the unit. */
function stamp(id: string, definitions: string, scale: number): string {
  const draw = (width: number, height: number, transform?: string) => {
    const use = tag("use", { href: `#${id}`, transform });
    const svg = svgDocument({ width, height, title: "", description: "" }, definitions, use);
    return new Resvg(svg, { font: { loadSystemFonts: false }, logLevel: "off" });
  };
  const box = draw(1, 1).getBBox();
  if (!box?.width || !box.height) return tag("g", { id: STAMP + id });
  // Stretched to fill whole pixels, so that no seam shows between neighbours.
  const [across, down] = [Math.ceil(scale * box.width), Math.ceil(scale * box.height)];
  const stretch = `scale(${across / box.width} ${down / box.height})`;
  const fitted = `translate(${MARGIN} ${MARGIN}) ${stretch} translate(${-box.x} ${-box.y})`;
  const bitmap = draw(across + 2 * MARGIN, down + 2 * MARGIN, fitted).render();
  const place = {
    x: box.x - MARGIN / scale,
    y: box.y - MARGIN / scale,
    width: bitmap.width / scale,
    height: bitmap.height / scale,
  };
  const href = `data:image/png;base64,${bitmap.asPng().toString("base64")}`;
  return tag("image", { id: STAMP + id, ...place, "image-rendering": "optimizeSpeed", href });
}

/** The picture, with stamps for the drawings that it places, if it places very many. */
export function withStamps(svg: string): string {
  if (svg.split("<use ", FEW_USES).length < FEW_USES) return svg;
  const tree = parseSvg(svg);
  const { root } = tree;
  const definitions = root.children.find(({ name }) => name === "defs")?.markup;
  if (!definitions || countWithCopies(tree) <= MOST_DRAWN_ONE_BY_ONE) return svg;

  const scale = root.number("width") / numbersIn(root.attributes.viewBox!)[2]!;
  const ids = new Set<string>();
  const body = root.children.map(({ name, markup, attributes }) => {
    // A drawing that is turned or painted where it is placed does not look like its stamp.
    if (name !== "use" || Object.keys(attributes).join() !== "href,x,y") return markup;
    ids.add(attributes.href!.slice(1));
    return markup.replace('href="#', `href="#${STAMP}`);
  });
  const stamps = Array.from(ids, (id) => stamp(id, definitions, scale));
  return `${svg.slice(0, svg.indexOf(">") + 1)}${tag("defs", {}, ...stamps)}${body.join("")}</svg>`;
}
