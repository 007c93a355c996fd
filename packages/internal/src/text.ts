// Controls, lone surrogates, direction overrides and non-characters: unsafe in XML or on a terminal.
const UNSAFE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu;

/** A user's text on one line, with nothing that a terminal or an XML parser would act on. */
export function cleanText(text: string): string {
  return text.replace(UNSAFE, (character) => ("\t\n\r".includes(character) ? " " : ""));
}

/** `1 tile`, `2 tiles`, `1,418 points`. */
export function plural(count: number | bigint, one: string, many = `${one}s`): string {
  const digits = String(count).replace(/(?<!\.\d*)\B(?=(\d{3})+(?!\d))/g, ",");
  return `${digits} ${Number(count) === 1 ? one : many}`;
}
