// Arial's advance widths in ems, rounded up into a few classes.
function characterWidth(character: string): number {
  if (" !',./:;I[\\]fijlt|".includes(character)) return 0.28;
  if ('"()*-r'.includes(character)) return 0.36;
  if ("%@MWm…".includes(character) || character >= "\u1100") return 1;
  return character === "w" || character !== character.toLowerCase() ? 0.73 : 0.56;
}

/** About how wide a line of regular text is; bold is up to a tenth wider. */
export function textWidth(text: string, fontSize: number): number {
  let ems = 0;
  for (const character of text) ems += characterWidth(character);
  return ems * fontSize;
}

/** The text, cut short with an ellipsis if it is wider than `room`. */
export function fitText(text: string, fontSize: number, room: number): string {
  if (textWidth(text, fontSize) <= room) return text;
  let kept = "";
  let emsLeft = room / fontSize - characterWidth("…");
  for (const character of text) {
    emsLeft -= characterWidth(character);
    if (emsLeft < 0) break;
    kept += character;
  }
  return `${kept.trimEnd()}…`;
}
