import { checkSheet, parseResults } from "@games/score-finder";
import { expect, test } from "vitest";
import { games } from "../test/run-games";

test("a sheet that is shared among workers gives what one call of the library gives", () => {
  // 1,100 different lines, in no order of score and some impossible, and then 100 of them again.
  const rows = Array.from({ length: 1200 }, (_, row) => {
    const index = row % 1100;
    const [first, second] = [267 + ((index * 7) % 33), 266 + Math.floor(index / 33)];
    // Only a few lines have tens, since to judge them takes most of the time.
    const tens = index % 100 === 0 ? 20 + index / 40 - (index % 200) / 40 : "";
    return `Archer ${row},${first},${second},${first + second},${tens}\n`;
  });
  const input = `Name,18m-1,18m-2,Total,10\n${rows.join("")}`;
  const serial = checkSheet(parseResults(input).lines, { round: "wa18" });
  expect(new Set(serial.map(({ verdict }) => verdict)).size).toBe(3);
  expect(new Set(rows.map((row) => row.replace(/.*?,/, ""))).size).toBeGreaterThan(1000);

  const { status, stdout } = games("score-finder sheet --round wa18 --json".split(" "), { input });
  expect(status).toBe(0);
  const { lines } = JSON.parse(stdout);
  expect(lines).toEqual(serial);
  expect(lines[1101]).toEqual({ ...lines[1], line: 1103, name: "Archer 1101" });
});
