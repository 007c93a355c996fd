// The scores that were added by hand: a line for each, with tabs between its parts.
export const ADDED_PARTS = ["date", "name", "round", "bow", "gender", "age", "score"] as const;

export type Added = Readonly<Record<(typeof ADDED_PARTS)[number], string>>;

export function readAdded(text: string): Added[] {
  return text
    .split("\n")
    .filter((line) => line.trim())
    .map((line) => {
      const cells = line.split("\t");
      return Object.fromEntries(ADDED_PARTS.map((part, at) => [part, cells[at] ?? ""])) as Added;
    });
}

export function formatAdded(scores: readonly Added[]): string {
  const tidy = (text: string) => text.replace(/\s+/g, " ").trim();
  return scores.map((score) => ADDED_PARTS.map((part) => tidy(score[part])).join("\t")).join("\n");
}
