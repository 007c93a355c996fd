// With BGDIAGRAM set to the path of ascottix/bgdiagram's module, that peer is timed too.
import { pathToFileURL } from "node:url";
import { legalPlays, parseMatch, renderPosition, toXgid } from "@games/backgammon-render";
import { Random } from "@games/internal";
import { formatMs, medianMs, report } from "../../../tools/timing";
import { selfPlayMatch } from "../test/self-play";
import { analyzedRecords, xgFile } from "../test/write-xg";

const match = selfPlayMatch(3, 25);
const ids: string[] = match.positions.map(toXgid);
const output = Buffer.alloc(1 << 20);

const ROUNDS = 7;

/** Each way's time for one position, the SVG written out as bytes. They take turns, to share any noise. */
function timeDrawing(...ways: ((id: string, index: number) => string)[]): number[] {
  const rounds = Array.from({ length: ROUNDS }, () =>
    ways.map((draw) => {
      const drawAll = () =>
        ids.reduce((bytes, id, index) => bytes + output.write(draw(id, index)), 0);
      return medianMs(drawAll, { timeMs: 300, runs: 3 }) / ids.length;
    }),
  );
  return ways.map(
    (_, way) => rounds.map((round) => round[way]!).sort((a, b) => a - b)[ROUNDS >> 1]!,
  );
}

const peerPath = process.env.BGDIAGRAM;
const peer = peerPath && (await import(pathToFileURL(peerPath).href)).BgDiagram;
const peers = peer ? [(id: string) => peer.fromXgid(id, {})] : [];
const [ours = 0, theirs] = timeDrawing((id) => renderPosition(id), ...peers);
report(`XGID to SVG, over ${ids.length} positions`, formatMs(ours));
if (theirs)
  report("  the same by bgdiagram", formatMs(theirs), `${(theirs / ours).toFixed(1)} times ours`);

const sizes = ids.map((id) => Buffer.byteLength(renderPosition(id))).sort((a, b) => a - b);
report("SVG size, median", `${sizes[sizes.length >> 1]} B`, `largest ${sizes.at(-1)} B`);

const plays = ids.map((id) => legalPlays(id)[0]?.play);
const [withArrows = 0] = timeDrawing((id, index) => renderPosition(id, { play: plays[index] }));
report("XGID and play to SVG with arrows", formatMs(withArrows));
report("legal plays of a roll", formatMs(medianMs(() => ids.map(legalPlays)) / ids.length));

const bytes = Buffer.from(match.text);
const size = `${ids.length} rolls, ${Math.round(bytes.length / 1000)} KB`;
report("reading a 25-point .mat match", formatMs(medianMs(() => parseMatch(bytes))), size);

const seven = parseMatch(selfPlayMatch(5, 7).text);
const xg = xgFile(analyzedRecords(seven, new Random(1)));
const rolls = seven.games.flatMap(({ actions }) => actions).filter(({ type }) => type === "move");
report(
  "reading a 7-point .xg match",
  formatMs(medianMs(() => parseMatch(xg))),
  `${rolls.length} rolls, up to 10 plays each`,
);
