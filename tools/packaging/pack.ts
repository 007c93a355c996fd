import { join } from "node:path";
import { shell } from "../shell";
import { manifestOf, ROOT } from "../workspace";

/** Packs a package that is built already, as `games-NAME.tgz` in `folder`, and gives that path. */
export function pack(source: string, folder: string): string {
  const tarball = join(folder, `${manifestOf(source).name.slice(1).replace("/", "-")}.tgz`);
  shell(
    `pnpm pack --config.ignore-scripts=true --out "${tarball}"`,
    join(ROOT, source),
    process.env,
  );
  return tarball;
}
