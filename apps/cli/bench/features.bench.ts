// Every verb and main function on a small and a large input, and how each reader grows.
// `pnpm bench features WORD…` keeps to the lines whose game or name holds every word.
import { readdirSync } from "node:fs";
import { basename } from "node:path";
import type { Measure } from "../../../tools/measure-process";
import { formatMs, report } from "../../../tools/timing";
import type { Content, Features, Input, Reader, Verb } from "./feature";
import { folderWith, measureCall, measureVerb } from "./run-job";

const words = process.argv.slice(2);
const withArgs = (text: string, { args = "" }: Input) => text.replaceAll("$ARGS", () => args);
const usageOf = ({ cpuMs, megabytes }: Measure) =>
  `${Math.round(megabytes)} MB, ${formatMs(cpuMs)} of CPU`;

async function reportJob(
  { name, small, large, peer }: Omit<Verb, "line">,
  measure: (input: Input, folder: string) => Promise<Measure>,
): Promise<void> {
  for (const input of [small, large]) {
    const folder = folderWith(input.files?.());
    const ours = await measure(input, folder);
    report(`${name}: ${input.what}`, formatMs(ours.ms), usageOf(ours));
    if (input !== large || !peer) continue;
    const theirs = await peer.timeMs(folder);
    if (theirs === undefined) report(`  ${peer.name}`, "not installed");
    else report(`  ${peer.name}`, formatMs(theirs), `${(theirs / ours.ms).toFixed(2)} times ours`);
  }
}

async function reportReader(modules: readonly string[], reader: Reader): Promise<void> {
  const setup = `const input = read("input"); ${reader.setup ?? ""}`;
  const measure = (input: Content, call: string) =>
    measureCall(modules, { setup, call }, folderWith({ input }));
  const usual = await measure(reader.make(1), reader.call);
  const tenfold = await measure(reader.make(10), reader.call);
  const growth = `${(tenfold.ms / usual.ms).toFixed(1)} times as long for ten times the size`;
  report(`read ${reader.name}`, formatMs(usual.ms), growth);
  const refusal = `(async () => (${reader.call}))().then(
    () => { throw new Error("input past the limit was taken"); },
    (error) => { if (error.code !== "too-large") throw error; },
  )`;
  const refused = await measure(reader.pastLimit(), refusal);
  report("  refuse it past its limit", formatMs(refused.ms), usageOf(refused));
}

const folder = new URL("features/", import.meta.url);
for (const file of readdirSync(folder).filter((name) => name.endsWith(".features.ts"))) {
  const game = basename(file, ".features.ts");
  const { modules, verbs, functions, readers }: Features = (
    await import(new URL(file, folder).href)
  ).default;
  const isWanted = (kind: string) => (job: { name: string }) =>
    words.every((word) => `${game} ${kind} ${job.name}`.includes(word));
  console.log(` ${game}`);
  for (const verb of verbs.filter(isWanted("verbs"))) {
    await reportJob(verb, (input, cwd) =>
      measureVerb(withArgs(verb.line, input), cwd, input.stdin?.()),
    );
  }
  for (const job of functions.filter(isWanted("functions"))) {
    await reportJob(job, (input, cwd) => {
      const script = { setup: withArgs(job.setup ?? "", input), call: withArgs(job.call, input) };
      return measureCall(modules, script, cwd);
    });
  }
  for (const reader of readers.filter(isWanted("readers"))) await reportReader(modules, reader);
}
