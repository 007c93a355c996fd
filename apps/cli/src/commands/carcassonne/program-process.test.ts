import { expect, test } from "vitest";
import { ProgramProcess } from "./program-process";

const start = (source) => ProgramProcess.start([process.execPath, "-e", source]);

test("an answer may come in pieces, after a byte-order mark and blank lines, and end in CRLF", async () => {
  const program = await start(String.raw`process.stdout.write("\ufeff\r\n\n 1");
    setTimeout(() => process.stdout.write("2\r\n"), 50);`);
  expect(await program.ask({})).toBe("12");
  expect(await program.close(30_000)).toBe(true);
});

test("a program that outstays its time is stopped", async () => {
  const program = await start("setInterval(() => {}, 1000)");
  expect(await program.close(10)).toBe(false);
});
