// A worker that starts programs leads a process group, so that one signal ends them and all that
// they started. Windows has no groups; there, the system ends a worker's children along with it.

export const HAS_GROUPS = process.platform !== "win32";

export function killGroup(leader: number): void {
  try {
    process.kill(-leader, "SIGKILL");
  } catch {
    // There is no such group, or nobody is left in it.
  }
}
