// Runs one job in a process and a folder of its own.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { BUILT_COMMAND } from "../../../tools/help-pages";
import { type Measure, measureNode } from "../../../tools/measure-process";
import { temporaryFolder } from "../../../tools/shell";
import type { Content, Script } from "./feature";

/** A job is run again until it has had this long, and the median counts. */
const ENOUGH_MS = 1000;

export function folderWith(files: Record<string, Content> = {}): string {
  const folder = temporaryFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** The whole command, with its start-up. */
export async function measureVerb(line: string, cwd: string, input?: Content): Promise<Measure> {
  const runs: Measure[] = [];
  for (const start = performance.now(); performance.now() - start < ENOUGH_MS; ) {
    runs.push(await measureNode([BUILT_COMMAND, ...line.split(" ")], { cwd, input }));
  }
  return runs.sort((a, b) => a.ms - b.ms)[runs.length >> 1]!;
}

/** The times are those of the call alone, and the memory that of its process. */
export async function measureCall(
  modules: readonly string[],
  { setup = "", call }: Script,
  cwd: string,
): Promise<Measure> {
  const program = `
    import { readFileSync as read } from "node:fs";
    for (const url of ${JSON.stringify(modules.map((name) => import.meta.resolve(name)))}) {
      Object.assign(globalThis, await import(url));
    }
    ${setup};
    const work = async () => (${call});
    {
      const times = [];
      const before = process.cpuUsage();
      for (const start = performance.now(); performance.now() - start < ${ENOUGH_MS} && times.length < 1e4; ) {
        const callStart = performance.now();
        await work();
        times.push(performance.now() - callStart);
      }
      const { user, system } = process.cpuUsage(before);
      const ms = times.sort((a, b) => a - b)[times.length >> 1];
      console.error(JSON.stringify({ ms, cpuMs: (user + system) / 1000 / times.length }));
    }`;
  const { errors, megabytes } = await measureNode(["--input-type=module", "-e", program], { cwd });
  return { ...JSON.parse(errors), megabytes };
}
