// A fenced block: options after the word `backgammon`, and an ID or a pasted analysis inside.
import { checkOneOf, checkOptions, InputError, show } from "@games/internal";
import { parseAnalysis } from "../formats/parse-analysis";
import { checkNames } from "../position/wording";
import { withPlayedStated } from "../render/analysis-tables";
import { renderPlays } from "../render/render-plays";
import { renderPosition } from "../render/render-position";
import { RENDER_OPTIONS, type RenderOptions } from "../render/scene";
import { LOOK_OPTIONS, readOptions } from "../render/written-options";

export const LANGUAGE = "backgammon";

const OPTIONS = [...LOOK_OPTIONS, "play", "after", "caption", "max-plays", "comment", "show"];
const SHOWN = ["analysis", "board", "plays"] as const;
const OPTION = /([\w-]+)(?:=(?:"([^"]*)"|'([^']*)'|([^\s"']*)))?(?:\s+|$)/y;
/** So that a picture shrinks to fit a phone, and keeps its letters, with no style sheet to add. */
const FITTED = '<svg style="max-width:100%;height:auto;text-transform:none" ';

export function checkDefaults(defaults: RenderOptions): RenderOptions {
  return checkOptions(defaults, "options", RENDER_OPTIONS);
}

function readInfo(info: string): Map<string, string> {
  const written = new Map<string, string>();
  for (let at = 0; at < info.length; at = OPTION.lastIndex) {
    OPTION.lastIndex = at;
    const [, name, ...values] = OPTION.exec(info) ?? [];
    if (!name) {
      const reason = `cannot read ${show(info.slice(at))}; expected options such as theme=walnut play="8/5 6/5"`;
      throw new InputError("bad-option", reason);
    }
    if (!OPTIONS.includes(name)) {
      const reason = `${show(name)} is no option; expected ${OPTIONS.join(", ")}, and quotes around a value with spaces`;
      throw new InputError("unknown-option", reason);
    }
    written.set(name, values.find((value) => value !== undefined) ?? "");
  }
  return written;
}

function draw(content: string, info: string, defaults: RenderOptions): string {
  const written = readInfo(info.trim());
  const own = readOptions((name) => written.get(name));
  const { position, analysis, names, comment } = parseAnalysis(content);
  const shown = checkOneOf(written.get("show") ?? "analysis", "show", SHOWN);
  const usual = checkNames(defaults.names ?? {});
  const options = {
    ...defaults,
    ...own,
    names: { top: names.top || usual.top, bottom: names.bottom || usual.bottom, ...own.names },
    // A pasted comment would give away the answer to a board that is shown as a question.
    comment: written.get("comment") ?? (shown === "board" ? undefined : comment),
    analysis: shown === "board" ? undefined : analysis,
  };
  if (options.play === "best") {
    const [best] = analysis.plays;
    if (!best) throw new InputError("no-plays", "play=best needs a pasted analysis with plays");
    options.play = best.play;
    options.analysis &&= withPlayedStated(analysis);
  }
  return (shown === "plays" ? renderPlays : renderPosition)(position, options);
}

export interface Block {
  readonly content: string;
  /** What follows the language's name. */
  readonly info: string;
  /** Of the opening fence, from 1, where the parser knows it. */
  readonly line: number | undefined;
}

/** A block's SVG. A fault throws, and so stops the build, with the block's line in the document. */
export function renderBlock({ content, info, line }: Block, defaults: RenderOptions): string {
  try {
    return draw(content, info, defaults).replace("<svg ", FITTED);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const reason = `in the ${LANGUAGE} block, ${error.reason}`;
    throw new InputError(error.code, reason, {
      line: line && line + (error.line ?? 0),
      field: error.field,
    });
  }
}

/** The picture as HTML. Braces are escaped, since VitePress and others would run `{{ … }}`. */
export function figureOf(svg: string): string {
  return `<figure class="${LANGUAGE}">${svg.replaceAll("{", "&#123;")}</figure>`;
}
