// A command that is killed outright runs none of its clean-up, and a child that is busy cannot
// notice. So a small shell waits on a pipe from the command, and cleans up when that pipe closes.
import { type ChildProcess, spawn } from "node:child_process";

const SCRIPT = 'read -r _; kill -s KILL -- "$1"; [ -z "$2" ] || rm -rf -- "$2"';

interface Guarded {
  /** Whether the child leads a process group, all of which is to end. */
  readonly leadsGroup?: boolean;
  /** The child's temporary folder, which is to be removed. */
  readonly folder?: string;
}

/** Sees that a child ends with the command, however that ends. Windows does so by itself. */
export function guard(child: ChildProcess, { leadsGroup, folder = "" }: Guarded): void {
  if (process.platform === "win32" || child.pid === undefined) return;
  const target = String(leadsGroup ? -child.pid : child.pid);
  // Detached, so that a signal to the command's whole group leaves it to do its work.
  const shell = spawn("/bin/sh", ["-c", SCRIPT, "games-guard", target, folder], {
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
  });
  // A system without a shell still has the command's own clean-up.
  shell.on("error", () => {});
  // At once, since the child's number may now be given to another.
  child.on("exit", () => shell.kill("SIGKILL"));
}
