import { chmodSync, linkSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../../test/run-games";
import { readInput } from "./input";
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

test("an input is never overwritten, under any name", async () => {
  const folder = folderWith({ "in.txt": "data" });
  linkSync(join(folder, "in.txt"), join(folder, "same.txt"));
  await readInput(join(folder, "in.txt"));
  await expect(saveFile(join(folder, "same.txt"), ["x"])).rejects.toThrow("is the input");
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
