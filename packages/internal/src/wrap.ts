import { fitText, textWidth } from "./text-width";

/** A word with the spaces after it, or one character of a script that is written without spaces. */
const PIECE = /[\u2e80-\ua4cf\uff00-\uffef][、。」）]* *|[^ \u2e80-\ua4cf\uff00-\uffef]+ *| +/gu;

function wrapParagraph(paragraph: string, fontSize: number, room: number): string[] {
  const lines = [""];
  let used = 0;
  for (const word of paragraph.match(PIECE) ?? []) {
    // A word that is longer than a line is broken anywhere.
    for (const piece of textWidth(word.trimEnd(), fontSize) > room ? word : [word]) {
      if (used > 0 && used + textWidth(piece.trimEnd(), fontSize) > room) {
        lines.push("");
        used = 0;
      }
      lines[lines.length - 1] += piece;
      used += textWidth(piece, fontSize);
    }
  }
  return lines.map((line) => line.trim());
}

/** The lines of a text that is set in a column. Past `mostLines` it ends in an ellipsis. */
export function wrapText(
  text: string,
  fontSize: number,
  room: number,
  mostLines: number,
): string[] {
  const narrowestCharacter = textWidth(" ", fontSize);
  const lines = text
    .slice(0, ((mostLines + 1) * room) / narrowestCharacter)
    .split("\n")
    .flatMap((paragraph) => wrapParagraph(paragraph, fontSize, room));
  if (lines.length <= mostLines) return lines;
  return [...lines.slice(0, mostLines - 1), fitText(`${lines[mostLines - 1]} …`, fontSize, room)];
}
