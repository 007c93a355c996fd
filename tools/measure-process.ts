// The time and memory of a program and of all that it starts, read from Linux's /proc.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";

const SAMPLE_MS = 5;
const MS_A_TICK = 10;

export interface Measure {
  readonly ms: number;
  readonly cpuMs: number;
  /** The sum of each process's peak. */
  readonly megabytes: number;
}

/** A process may end between any two reads, and then has no files. */
function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, "utf8");
  } catch {
    return "";
  }
}

/** The most memory that a running process has held. */
export function peakMegabytes(pid: string): number {
  return (Number(/VmHWM:\s*(\d+)/.exec(readProc(`${pid}/status`))?.[1] ?? 0) * 1024) / 1e6;
}

function notePeaks(pid: string, peaks: Map<string, number>): void {
  const peak = peakMegabytes(pid);
  if (peak > 0) peaks.set(pid, peak);
  const children = readProc(`${pid}/task/${pid}/children`).match(/\d+/g) ?? [];
  for (const child of children) notePeaks(child, peaks);
}

function cpuMsOfEndedChildren(): number {
  const [user, system] = readProc("self/stat").split(") ")[1]!.split(" ").slice(13);
  return MS_A_TICK * (Number(user) + Number(system));
}

/** Runs Node with its output thrown away, and throws if it fails. `errors` is its standard error. */
export async function measureNode(
  args: readonly string[],
  { cwd, input = "" }: { cwd: string; input?: string | Uint8Array | undefined },
): Promise<Measure & { readonly errors: string }> {
  const cpuBefore = cpuMsOfEndedChildren();
  const start = performance.now();
  const child = spawn(process.execPath, args, { cwd, stdio: ["pipe", "ignore", "pipe"] });
  child.stdin.end(input);
  const peaks = new Map<string, number>();
  const sampler = setInterval(() => notePeaks(String(child.pid), peaks), SAMPLE_MS);
  const [errors, [status]] = await Promise.all([text(child.stderr), once(child, "close")]);
  const ms = performance.now() - start;
  clearInterval(sampler);
  if (status !== 0) throw new Error(`exit status ${status}: ${errors.slice(-1000)}`);
  const megabytes = [...peaks.values()].reduce((sum, peak) => sum + peak, 0);
  return { ms, cpuMs: cpuMsOfEndedChildren() - cpuBefore, megabytes, errors };
}
