// A command that is killed outright runs none of its clean-up, and a child that is busy cannot
// notice. So a small shell waits on a pipe from the command, and cleans up when that pipe closes.
import { type ChildProcess, spawn } from "node:child_process";

const SCRIPT = 'read -r child; read -r _; kill -s KILL -- "$child"';

interface Guarded {
  /** Whether the child leads a process group, all of which is to end. */
  readonly leadsGroup?: boolean;
}

/** Starts a child that ends with the command, however that ends. Windows sees to this by itself. */
export function startGuarded(start: () => ChildProcess, { leadsGroup }: Guarded): ChildProcess {
  if (process.platform === "win32") return start();
  // Detached, so that a signal to the command's whole group leaves it to do its work.
  const shell = spawn("/bin/sh", ["-c", SCRIPT, "games-guard"], {
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
  });
  // A system without a shell still has the command's own clean-up.
  shell.on("error", () => {}).stdin.on("error", () => {});
  // At once, since the child's number may then be given to another.
  const dismiss = () => shell.kill("SIGKILL");
  const child = start().on("exit", dismiss);
  if (child.pid === undefined) dismiss();
  else shell.stdin.write(`${leadsGroup ? -child.pid : child.pid}\n`);
  return child;
}
