import bidiFactory, { type Bidi } from "bidi-js";

/** The blocks of the right-to-left scripts, and the right-to-left mark. */
const MAY_RUN_LEFTWARDS =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A stretch of a line that lies in one span and runs one way. */
export interface BidiRun {
  /** In the order of reading, with brackets already mirrored. */
  readonly text: string;
  /** The index of its span. */
  readonly span: number;
  readonly isRightToLeft: boolean;
}

let bidi: Bidi | undefined;

/**
 * The runs of a line from left to right, by the Unicode Bidirectional Algorithm. The line as a whole
 * runs left to right, as it does when a browser shows the SVG.
 */
export function visualRuns(spans: readonly string[]): BidiRun[] {
  const line = spans.join("");
  if (!MAY_RUN_LEFTWARDS.test(line))
    return spans.map((text, span) => ({ text, span, isRightToLeft: false }));

  bidi ??= bidiFactory();
  const embedding = bidi.getEmbeddingLevels(line, "ltr");
  const mirrored = bidi.getMirroredCharactersMap(line, embedding.levels);
  const spanAt = spans.flatMap((text, span) => Array<number>(text.length).fill(span));
  const runs: { text: string; span: number; isRightToLeft: boolean }[] = [];
  let previous = Number.NaN;
  for (const at of bidi.getReorderedIndices(line, embedding)) {
    const isRightToLeft = embedding.levels[at]! % 2 === 1;
    const continues =
      at === previous + (isRightToLeft ? -1 : 1) &&
      spanAt[at] === spanAt[previous] &&
      embedding.levels[at] === embedding.levels[previous];
    if (!continues) runs.push({ text: "", span: spanAt[at]!, isRightToLeft });
    const run = runs.at(-1)!;
    const character = mirrored.get(at) ?? line[at]!;
    run.text = isRightToLeft ? character + run.text : run.text + character;
    previous = at;
  }
  return runs;
}
