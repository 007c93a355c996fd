import { lstatSync, readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, sep } from "node:path";

// As Linux allows. The system has already refused a loop by the time that a path comes here.
const MOST_LINKS = 40;
const OWN_DESCRIPTOR = new RegExp(`^/(?:dev|proc/${process.pid})/fd/(\\d+)$`);

/**
 * Where a path leads: to a file, which need not exist yet, or to a descriptor that this process has
 * open, as /dev/stdout does.
 */
export function followLinks(path: string): string | number {
  let current = path;
  for (let links = 0; links < MOST_LINKS; links++) {
    // The native version reads `link/..` as the system does.
    current = join(realpathSync.native(dirname(current)), basename(current));
    const descriptor = OWN_DESCRIPTOR.exec(current)?.[1];
    if (descriptor) return Number(descriptor);
    if (!lstatSync(current, { throwIfNoEntry: false })?.isSymbolicLink()) break;
    const target = readlinkSync(current);
    current = isAbsolute(target) ? target : dirname(current) + sep + target;
  }
  return current;
}
