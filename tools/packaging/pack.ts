import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { findRepository, type Repository, withAbsoluteLinks } from "../repository";
import { shell, temporaryFolder } from "../shell";
import { manifestOf, ROOT } from "../workspace";

/** Writes the repository into a tarball's manifest, README and changelog, as a registry needs them. */
function stamp(tarball: string, source: string, repository: Repository): void {
  const unpacked = join(temporaryFolder(), "package");
  shell(`tar -xzf "${tarball}"`, dirname(unpacked));
  const rewrite = (file: string, change: (text: string) => string) =>
    writeFileSync(join(unpacked, file), change(readFileSync(join(unpacked, file), "utf8")));
  const field = { type: "git", url: `git+${repository.url}.git`, directory: source };
  rewrite("package.json", (text) =>
    JSON.stringify({ ...JSON.parse(text), repository: field }, null, 2),
  );
  for (const page of ["README.md", "CHANGELOG.md"]) {
    rewrite(page, (text) => withAbsoluteLinks(text, source, repository));
  }
  const packed = shell("npm pack --ignore-scripts --silent", unpacked).trim();
  writeFileSync(tarball, readFileSync(join(unpacked, packed)));
}

/** Packs a package that is built already, as `games-NAME.tgz` in `folder`, and gives that path. */
export function pack(source: string, folder: string): string {
  const tarball = join(folder, `${manifestOf(source).name.slice(1).replace("/", "-")}.tgz`);
  shell(
    `pnpm pack --config.ignore-scripts=true --out "${tarball}"`,
    join(ROOT, source),
    process.env,
  );
  const repository = findRepository();
  if (repository) stamp(tarball, source, repository);
  return tarball;
}
