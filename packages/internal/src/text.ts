// Controls, lone surrogates, direction overrides and non-characters: unsafe in XML or on a terminal.
const UNSAFE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu;

/** A user's text on one line, with nothing that a terminal or an XML parser would act on. */
export function cleanText(text: string): string {
  return text.replace(UNSAFE, (character) => ("\t\n\r".includes(character) ? " " : ""));
}

const LONGEST_NAME = 200;

/** A name from a file, cleaned and cut short, since it may be repeated on every row of a result. */
export function cleanName(text: string): string {
  return cleanText(text.length > LONGEST_NAME ? `${text.slice(0, LONGEST_NAME)}…` : text);
}

/** `a, b and c`. */
export function listWords(words: readonly (string | number)[], last = "and"): string {
  const others = words.slice(0, -1).join(", ");
  return others ? `${others} ${last} ${words.at(-1)}` : words.join("");
}
