// With BGDIAGRAM set to the path of ascottix/bgdiagram's module, that peer is timed too.
import { pathToFileURL } from "node:url";
import { legalPlays, parseMatch, renderPosition, toXgid } from "@games/backgammon-render";
import { formatMs, medianMs, report } from "../../../tools/timing";
import { selfPlayMatch } from "../test/self-play";

const match = selfPlayMatch(3, 25);
const ids: string[] = match.positions.map(toXgid);
const output = Buffer.alloc(1 << 20);

/** The time for one position, the SVG written out as bytes. */
function timeDrawing(draw: (id: string, index: number) => string): number {
  const drawAll = () => ids.reduce((bytes, id, index) => bytes + output.write(draw(id, index)), 0);
  return medianMs(drawAll, { timeMs: 2000 }) / ids.length;
}

const ours = timeDrawing((id) => renderPosition(id));
const sizes = ids.map((id) => Buffer.byteLength(renderPosition(id))).sort((a, b) => a - b);
report(`XGID to SVG, over ${ids.length} positions`, formatMs(ours));
report("SVG size, median", `${sizes[sizes.length >> 1]} B`, `largest ${sizes.at(-1)} B`);

if (process.env.BGDIAGRAM) {
  const { BgDiagram } = await import(pathToFileURL(process.env.BGDIAGRAM).href);
  const theirs = timeDrawing((id) => BgDiagram.fromXgid(id, {}));
  report("bgdiagram, XGID to SVG", formatMs(theirs), `${(theirs / ours).toFixed(1)} times ours`);
}

const plays = ids.map((id) => legalPlays(id)[0]?.play);
const withArrows = timeDrawing((id, index) => renderPosition(id, { play: plays[index] }));
report("XGID and play to SVG with arrows", formatMs(withArrows));
report("legal plays of a roll", formatMs(medianMs(() => ids.map(legalPlays)) / ids.length));

const bytes = Buffer.from(match.text);
const size = `${ids.length} rolls, ${Math.round(bytes.length / 1000)} KB`;
report("reading a 25-point .mat match", formatMs(medianMs(() => parseMatch(bytes))), size);
