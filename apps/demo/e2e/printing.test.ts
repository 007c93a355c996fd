import { readPages } from "@games/documents";
import { expect, test } from "vitest";
import { printed, show, unfold, visit } from "./visit";

test.each(["A4", "Letter"])(
  "on %s, each of a booklet's pages is one sheet, and the app is none",
  async (format) => {
    const page = await visit("#/backgammon");
    await show(page, "Match");
    await page.getByRole("list", { name: "Mistakes" }).waitFor();
    await unfold(page);
    const pages = await printed(page, "Print the mistakes");
    const sheets = [];
    for await (const sheet of readPages(new Uint8Array(await page.pdf({ format }))))
      sheets.push(sheet);
    expect(pages.length).toBeGreaterThan(1);
    expect(sheets).toHaveLength(pages.length);
  },
);
