import { expect, test } from "vitest";
import { folderWith } from "./run-games";
import { gamesHere } from "./run-here";

const OPENING = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10";
const latin1 = (text) => Buffer.from(text, "latin1");
const mat = (name) =>
  `3 point match\nGame 1\n${name} : 0                 Bob : 0\n1) 31: 8/5 6/5\n`;

test.each([
  [
    "score-finder sheet --round wa18",
    "Name,Score\nDvo\xf8\xe1k,550\n",
    2,
    "windows-1250",
    "Dvořák",
  ],
  ["backgammon match", mat("\xc8\xe2\xe0\xed\xee\xe2"), 3, "windows-1251", "Иванов"],
  [
    "curling game --ends 2",
    "Team,1,2,Total\n\x8e\x52\x93\x63,1,0,1\nAsh,0,2,2\n",
    2,
    "shift_jis",
    "山田",
  ],
  [
    "backgammon draw --format text",
    `xgid,caption\n${OPENING},\x93Go\x94\n`,
    2,
    "windows-1252",
    "“Go”",
  ],
])(
  "%s refuses text that is not Unicode until its encoding is named",
  async (verb, text, line, encoding, name) => {
    const input = latin1(text);
    const refused = await gamesHere(verb.split(" "), { input });
    expect(refused).toMatchObject({ status: 2, stdout: "" });
    expect(refused.stderr).toMatch(
      new RegExp(`line ${line}: the text is not UTF-8.*--encoding windows-1252`),
    );
    expect(
      (await gamesHere([...verb.split(" "), "--encoding", encoding], { input })).stdout,
    ).toContain(name);
  },
);

test("a batch may mix encodings, and one refused file does not stop the rest", async () => {
  const table = (id, caption) => `xgid,caption,answer\n${id},${caption},Yes\n`;
  const cwd = folderWith({
    "old.csv": latin1(table(OPENING, "M\xfcller")),
    "new.csv": table(OPENING.replace(":31:", ":42:"), "Dvořák"),
  });
  const cards = (...flags) =>
    gamesHere(["backgammon", "cards", "old.csv", "new.csv", ...flags], { cwd });
  expect(await cards("--encoding", "latin1")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Müller.*Dvořák/s),
  });
  expect(await cards()).toMatchObject({
    status: 2,
    stdout: expect.stringContaining("Dvořák"),
    stderr: expect.stringContaining("old.csv: line 2: the text is not UTF-8"),
  });
});

test("a name that is no encoding is refused", async () => {
  const run = await gamesHere(["carcassonne", "map", "--encoding", "western"], {
    input: "U,1,0,0",
  });
  expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining("such as windows-1252") });
});

test.each([
  ["carcassonne replay", "%PDF-1.7\n%\xe2\xe3", "this is a PDF"],
  ["backgammon match", "<!DOCTYPE html><p>Hello", "this is a web page"],
  ["score-finder sheet", "\x89PNG\r\n\x1a\n", "this is a picture"],
  ["curling game", "\x1f\x8b\x08\0", "this is a packed file"],
])("%s names a file of another kind", async (verb, start, name) => {
  const run = await gamesHere([...verb.split(" "), "--encoding", "latin1"], {
    input: latin1(start),
  });
  expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining(name) });
});

test("a verb that reads no file has no --encoding", async () => {
  const run = await gamesHere(["carcassonne", "play", "--encoding", "latin1"]);
  expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining("unknown option") });
});
