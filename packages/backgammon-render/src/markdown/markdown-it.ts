import { checkFunction, checkObject } from "@games/internal";
import type { MarkdownIt } from "markdown-it";
import type { RenderOptions } from "../render/scene";
import { checkDefaults, figureOf, LANGUAGE, renderBlock } from "./block";

/**
 * A markdown-it plugin that draws each fenced `backgammon` block. `defaults` apply to every block,
 * and a block that cannot be drawn throws an `InputError` with its line.
 *
 * @param markdownIt The parser, which passes itself in `new
 *   MarkdownIt().use(markdownItBackgammon)`.
 * @param defaults Options of `renderPosition`, which a block's own overrule.
 */
export function markdownItBackgammon(markdownIt: object, defaults: RenderOptions = {}): void {
  // The parameter is not typed as MarkdownIt, so that these declarations need no other package.
  const { renderer, utils } = checkObject(markdownIt, "markdownIt") as MarkdownIt;
  const drawOtherFence = checkFunction(renderer?.rules?.fence, "markdownIt.renderer.rules.fence")!;
  checkDefaults(defaults);
  renderer.rules.fence = (tokens, index, ...rest) => {
    const { info: written, content, map } = tokens[index]!;
    const [, language, info = ""] = /^\s*(\S*)(.*)/s.exec(utils.unescapeAll(written))!;
    if (language !== LANGUAGE) return drawOtherFence(tokens, index, ...rest);
    const line = map ? map[0] + 1 : undefined;
    return `${figureOf(renderBlock({ content, info, line }, defaults))}\n`;
  };
}
