import { checkObject } from "@games/internal";
import { parseSvg, type SvgElement, unescapeXml } from "@games/internal/svg-tree";
import type { RenderOptions } from "../render/scene";
import { checkDefaults, figureOf, LANGUAGE, renderBlock } from "./block";

/** What we use of a node in remark's tree. */
interface MarkdownNode {
  readonly type: string;
  readonly lang?: string | null;
  readonly meta?: string | null;
  readonly value?: string;
  readonly position?: { readonly start: { readonly line: number } } | undefined;
  readonly data?: object;
  children?: MarkdownNode[];
}

/** A part of a picture as a node in rehype's tree. */
function toHast(part: SvgElement | string): object {
  if (typeof part === "string") return { type: "text", value: part };
  const properties = Object.entries(part.attributes).map(([name, value]) => [
    name,
    unescapeXml(value!),
  ]);
  return {
    type: "element",
    tagName: part.name,
    properties: Object.fromEntries(properties),
    children: part.content.map(toHast),
  };
}

/**
 * The picture goes in twice: as elements for rehype and MDX, which drop or refuse raw HTML, and as
 * HTML for those who write Markdown out again.
 */
function figureNode(
  { value = "", meta, position }: MarkdownNode,
  defaults: RenderOptions,
): MarkdownNode {
  const block = { content: value, info: meta ?? "", line: position?.start.line };
  const svg = renderBlock(block, defaults);
  const hChildren = [toHast(parseSvg(svg).root)];
  return {
    type: "paragraph",
    position,
    data: { hName: "figure", hProperties: { className: [LANGUAGE] }, hChildren },
    children: [{ type: "html", value: figureOf(svg) }],
  };
}

/**
 * A remark plugin that draws each fenced `backgammon` block. `defaults` apply to every block, and a
 * block that cannot be drawn throws an `InputError` with its line.
 *
 * @param defaults Options of `renderPosition`, which a block's own overrule. Give them as in
 *   `remark().use(remarkBackgammon, { theme: "walnut" })`.
 */
export function remarkBackgammon(defaults: RenderOptions = {}): (tree: object) => undefined {
  checkDefaults(defaults);
  const visit = (node: MarkdownNode): MarkdownNode => {
    if (node.type === "code" && node.lang === LANGUAGE) return figureNode(node, defaults);
    if (node.children) node.children = node.children.map(visit);
    return node;
  };
  return (tree) => {
    visit(checkObject(tree, "tree") as MarkdownNode);
  };
}
