import {
  chmodSync,
  chownSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test } from "vitest";
import { folderWith } from "../../test/run-games";
import { forgetInputs, isInput, readInput } from "./input";
import { saveFile } from "./save-file";

test("a failure in mid-write leaves the old file whole, and nothing else", async () => {
  const folder = folderWith({ "out.txt": "old" });
  function* chunks() {
    yield "new";
    throw new Error("broken");
  }
  await expect(saveFile(join(folder, "out.txt"), chunks())).rejects.toThrow("broken");
  expect(readdirSync(folder)).toEqual(["out.txt"]);
  expect(readFileSync(join(folder, "out.txt"), "utf8")).toBe("old");
});

test("a link is written through, and a private file stays private", async () => {
  const folder = folderWith({ "real.txt": "old" });
  chmodSync(join(folder, "real.txt"), 0o600);
  symlinkSync("real.txt", join(folder, "link.txt"));
  await saveFile(join(folder, "link.txt"), ["ne", Buffer.from("w")]);
  expect(readFileSync(join(folder, "real.txt"), "utf8")).toBe("new");
  expect(statSync(join(folder, "real.txt")).mode & 0o777).toBe(0o600);
});

afterEach(forgetInputs);

test("an input is never overwritten, under any name", async () => {
  const folder = folderWith({ "in.txt": "data" });
  linkSync(join(folder, "in.txt"), join(folder, "same.txt"));
  await readInput(join(folder, "in.txt"));
  await expect(saveFile(join(folder, "same.txt"), ["x"])).rejects.toThrow("is the input");
});

test("an input is known by its inode where the system gives device 0, as Windows may", async () => {
  const path = join(folderWith({ "in.txt": "data" }), "in.txt");
  await readInput(path);
  const { dev, ino } = statSync(path, { bigint: true });
  expect([0n, dev, dev + 1n].map((device) => isInput({ dev: device, ino }))).toEqual([
    true,
    true,
    false,
  ]);
});

test("a replaced file keeps a mode that the umask would narrow, and its owner", async () => {
  const path = join(folderWith({ "out.txt": "old" }), "out.txt");
  chmodSync(path, 0o777);
  if (process.getuid() === 0) chownSync(path, 1234, 5678);
  const { mode, uid, gid } = statSync(path);
  await saveFile(path, ["new"]);
  expect(statSync(path)).toMatchObject({ mode, uid, gid, size: 3 });
});

test("a dangling link is followed, from the folder that really holds it", async () => {
  const folder = folderWith();
  mkdirSync(join(folder, "deep/real"), { recursive: true });
  symlinkSync("deep/real", join(folder, "shortcut"));
  symlinkSync("../new.txt", join(folder, "deep/real/link.txt"));
  await saveFile(join(folder, "shortcut/link.txt"), ["new"]);
  expect(readFileSync(join(folder, "deep/new.txt"), "utf8")).toBe("new");
  expect(readlinkSync(join(folder, "deep/real/link.txt"))).toBe("../new.txt");
});

test.each([
  ["missing/out.txt", "there is no such file or folder"],
  ["file/out.txt", "not a folder"],
  [".", "expected a file, not a folder"],
])("the path %s is bad input", async (path, cause) => {
  const error = await saveFile(join(folderWith({ file: "" }), path), ["x"]).catch((e) => e);
  expect(error).toMatchObject({ code: "bad-path", message: expect.stringContaining(cause) });
});

test.runIf(process.platform === "linux")("a full disk is said in plain words", async () => {
  await expect(saveFile("/dev/full", ["x"])).rejects.toThrow(
    "cannot write /dev/full: the disk is full",
  );
});
