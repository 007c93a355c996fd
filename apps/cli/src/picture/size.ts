import { InputError, plural } from "@games/internal";

/** Enough for a map of 59,000 tiles. Memory grows by 2 KB a part in a PDF, and by 3 KB in a PNG. */
const MOST_ELEMENTS = 120_000;

/** Refuses a picture that has too many parts to convert, before any memory goes on them. */
export function checkDetail(svg: string, format: "PNG" | "PDF"): void {
  const startTag = /<\w/g;
  let elements = 0;
  while (startTag.test(svg)) elements++;
  if (elements <= MOST_ELEMENTS) return;
  const reason = `the picture has ${plural(elements, "part")}, and a ${format} can hold ${plural(MOST_ELEMENTS, "part")}; write it as SVG`;
  throw new InputError("too-large", reason);
}
