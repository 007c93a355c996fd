// Each page's main jobs in a new Chromium at a phone's size: from the address to the whole answer.
// `pnpm bench pages WORD` keeps to the jobs whose name holds the word.
import { Game, type GameOptions, playRandomGame } from "@games/carcassonne";
import { clubMatch } from "../../../packages/backgammon-render/test/club-match";
import { selfPlayMatch } from "../../../packages/backgammon-render/test/self-play";
import { clubSheet, wa1440Sheet } from "../../../packages/score-finder/bench/sheets";
import { peakMegabytes } from "../../../tools/measure-process";
import { formatMs, report } from "../../../tools/timing";
import { shotLog } from "../../cli/bench/features/curling-inputs";
import { PHONE, startSite } from "../e2e/site";

interface Job {
  readonly hash: string;
  /** What the page says once it has the answer. */
  readonly shows: RegExp;
  /** Each input's files, or more fields for the address. */
  readonly inputs: Record<string, () => string[] | string>;
}

function recordField(options: GameOptions): string {
  const from = new Game({ ...options, seed: 29 });
  const { record } = playRandomGame({ from, seed: 29, record: true });
  return `&record=${encodeURIComponent(JSON.stringify(record))}`;
}

const season = (matches: number) => Array.from({ length: matches }, (_, at) => clubMatch(100 + at));

const JOBS: Record<string, Job> = {
  "curling review": {
    hash: "curling?v=1&view=review&logSkill=elite",
    shows: /Cost most/,
    inputs: { "2 ends": () => [shotLog(1, 2)], "10 ends": () => [shotLog(1, 10)] },
  },
  "curling scout": {
    hash: "curling?v=1&view=scout&acrossEvents=1",
    shows: /From \d+ games?/,
    inputs: { "1 game's log": () => [shotLog(1, 8)], "80 games' logs": () => [shotLog(80, 8)] },
  },
  "backgammon match": {
    hash: "backgammon?v=1&view=match&match=",
    shows: /Cost most/,
    inputs: {
      "1 point": () => [selfPlayMatch(29, 1).text],
      "25 points": () => [selfPlayMatch(29, 25).text],
    },
  },
  "backgammon season": {
    hash: "backgammon?v=1&view=season",
    shows: /Ratings and luck/,
    inputs: { "1 match": () => season(1), "20 matches": () => season(20) },
  },
  "carcassonne review": {
    hash: "carcassonne?v=1&view=review&move=costliest",
    shows: /Cost most/,
    inputs: {
      "2 players": () => recordField({}),
      "6 players, two expansions": () =>
        recordField({ players: 6, sets: ["base", "inns-cathedrals", "traders-builders"] }),
    },
  },
  "score finder result": {
    hash: "score-finder?v=1",
    shows: /The most likely cards|No one card is likely/,
    inputs: {
      "60 shots": () => "&round=wa18&score=561",
      "1,000 shots": () => "&score=8700&shots=1000",
    },
  },
  "score finder sheet": {
    hash: "score-finder?v=1&view=sheet&sheetRound=wa1440-90",
    shows: /\d+ ordinary/,
    inputs: { "50 lines": () => [wa1440Sheet(50)], "2,000 lines": () => [wa1440Sheet(2000)] },
  },
  "score finder season": {
    hash: "score-finder?v=1&view=season",
    shows: /\d+ archers?, [\d,]+ scores/,
    inputs: { "100 scores": () => [clubSheet(100)], "10,000 scores": () => [clubSheet(10_000)] },
  },
};

async function measure({ hash, shows }: Job, input: string[] | string) {
  const { url, browser, close } = await startSite();
  const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
  page.setDefaultTimeout(300_000);
  const start = performance.now();
  await page.goto(`${url}#/${hash}${typeof input === "string" ? input : ""}`);
  if (typeof input !== "string") {
    const files = input.map((text, at) => ({
      name: `${at}.txt`,
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    }));
    await page.locator("main input[type=file]").first().setInputFiles(files);
  }
  await page.getByText(shows).first().waitFor({ state: "attached" });
  await page.locator("progress").first().waitFor({ state: "detached" });
  const ms = performance.now() - start;
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const renderers = processInfo.filter(({ type }) => type === "renderer");
  const megabytes = Math.max(...renderers.map(({ id }) => peakMegabytes(String(id))));
  await close();
  return { ms, megabytes };
}

for (const [name, job] of Object.entries(JOBS)) {
  if (!name.includes(process.argv[2] ?? "")) continue;
  for (const [what, make] of Object.entries(job.inputs)) {
    const { ms, megabytes } = await measure(job, make());
    report(`${name}: ${what}`, formatMs(ms), `${Math.round(megabytes)} MB`);
  }
}
