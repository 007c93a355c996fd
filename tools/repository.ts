// Where the repository is published, which the source itself does not say.
import { spawnSync } from "node:child_process";
import { posix } from "node:path";
import { ROOT } from "./workspace";

export interface Repository {
  /** Its web address, without `.git`. */
  readonly url: string;
  readonly commit: string;
}

const git = (...args: string[]) =>
  spawnSync("git", args, { cwd: ROOT, encoding: "utf8" }).stdout?.trim();

/** The web address of a git remote, without any credentials. A folder has none. */
export function webAddressOf(remote: string): string | undefined {
  const [, host, path] =
    /^(?:git\+)?https:\/\/(?:[^/]*@)?([^/]+)\/(.+)/.exec(remote) ??
    /^ssh:\/\/(?:[^/]*@)?([^/:]+)(?::\d+)?\/(.+)/.exec(remote) ??
    /^[\w-]+@([^/:]+):(.+)/.exec(remote) ??
    [];
  return path && `https://${host}/${path.replace(/(\.git)?\/?$/, "")}`;
}

export function findRepository(): Repository | undefined {
  const { GAMES_REPOSITORY, GITHUB_SERVER_URL, GITHUB_REPOSITORY } = process.env;
  const onGitHub = GITHUB_REPOSITORY && `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}`;
  const url = webAddressOf(
    GAMES_REPOSITORY || onGitHub || git("remote", "get-url", "origin") || "",
  );
  if (GAMES_REPOSITORY && !url) throw new Error("GAMES_REPOSITORY is not an https or ssh address");
  return url ? { url, commit: git("rev-parse", "HEAD") || "main" } : undefined;
}

/** Markdown that lies in `folder`, with its links and pictures leading to the repository. */
export function withAbsoluteLinks(markdown: string, folder: string, { url, commit }: Repository) {
  return markdown.replace(
    /(!?)(\[[^\]]*\])\((?![a-z]+:|#)([^)\s]+)\)/g,
    (_, picture: string, text: string, path: string) =>
      `${picture}${text}(${url}/${picture ? "raw" : "blob"}/${commit}/${posix.join(folder, path)})`,
  );
}
