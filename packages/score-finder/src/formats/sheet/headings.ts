// What the headings of a results sheet's columns mean, in the languages of the usual programs.
import { headingKey } from "@games/internal/table";

/** A number that a line prints. */
export type Figure = "score" | "tens" | "xCount" | "nines" | "hits" | "golds";

/** What a column holds. One with several figures has them in one cell, as `135/845/27`. */
export type Meaning =
  | { readonly kind: "rank" | "name" | "bow" | "round" | "other" }
  | { readonly kind: "figures"; readonly figures: readonly Figure[] }
  | {
      readonly kind: "pass";
      readonly distance: string | undefined;
      readonly number: number | undefined;
    };

const FIGURES: readonly (readonly [Figure, RegExp])[] = [
  [
    "score",
    /^(s|(total |final )?score|(grand )?tot(al|aal|ale|alt)?|points|pts|results?|resultats?|resultado|risultato|ergebnis|gesamt|summe|summa?|suma|ringe|punkte|punti|puntos|pontos|punten|poang|poeng|kokku|tulemus|tulos|yht(eensa)?|wynik|razem|celkem|kopa|итог[о]?|сумма)$/,
  ],
  ["tens", /^(10 ?(s|er)?|tens?|10 ?s? x ?s?|x ?s? 10 ?s?|10 and x|zehner|dix|dieces|10 incl x)$/],
  ["xCount", /^(x ?s?|x count|inner ?(tens?|10 ?s?)|it|innenzehn(er)?|mouches?)$/],
  ["nines", /^(9 ?(s|er)?|nines?|neuner|neuf|nueves)$/],
  ["hits", /^(h|hits?|treffer|impacts|tabamus(ed|i))$/],
  ["golds", /^(g|golds?|ori)$/],
];

const OTHERS: readonly (readonly ["rank" | "name" | "bow" | "round", RegExp])[] = [
  [
    "rank",
    /^(pos|position|rank|rk|place|pl|platz|rang|clt|koht|sija|plaats|plass|miejsce|no|nr|место)$/,
  ],
  [
    "name",
    /^(((first|last|full|family|given|archer|athlete) ?)?names?|(sur|fore|vor|nach)name|athlet[ae]?|atleta|atleet|archer|arciere|arquero|shooter|competitor|tireur|schutze|sportler|teilnehmer|sportlane|voistleja|nimi|urheilija|(pre)?nom|nome|cognome|nombre|deportista|naam|sporter|namn|navn|skytt|zawodnik|jmeno|спортсмен|имя|фио)$/,
  ],
  ["bow", /^(bow( ?(type|style))?|style|div(ision)?|bogen(art)?|arco?)$/],
  ["round", /^round( name| shot)?$/],
];

const DISTANCE = /^(\d{1,3}) ?(m|metres?|meters?|y|yds?|yards?)(?: (\d{1,2}))?$/;
const NUMBERED_PASS =
  /^((s|r|d|p|ser|series?|sarja|seeria|round|runde|dist|distance|pass|half|end|doz|dozen|match|dg|durchgang|subtotal) ?\d{1,2}|[1-8]|(\d(st|nd|rd|th)?|first|second) (half|round|dist(ance)?|doz(en)?|serie)|kneeling|prone|standing)$/;

/** A spreadsheet formats a heading such as 10 like the numbers under it: as `10,00` or `1.0E+01`. */
const FORMATTED_NUMBER = /^\d+([.,]\d+)?(e\+?\d+)?$/i;

/** A cell in lower case, without punctuation or accents. */
export function plainWords(cell: string): string {
  const text = cell.slice(0, 200).normalize("NFKD").replace(/\p{M}/gu, "");
  return headingKey(FORMATTED_NUMBER.test(text) ? String(Number(text.replace(",", "."))) : text);
}

export function figureNamed(cell: string): Figure | undefined {
  const key = plainWords(cell);
  return FIGURES.find(([, pattern]) => pattern.test(key))?.[0];
}

/** Whether a heading that may mean the score means something else beside one that surely does. */
export function isWeakScore(cell: string): boolean {
  return /^(s|points|pts|results?)$/.test(plainWords(cell));
}

export function mentionsFigure(cell: string): boolean {
  return /\b(10s?|9s?|xs?|tens|nines|golds?|hits?)\b/.test(plainWords(cell));
}

function numberIn(text = ""): number | undefined {
  const digits = /\d+/.exec(text)?.[0];
  return digits === undefined ? undefined : Number(digits);
}

export function meaningOf(cell: string): Meaning {
  const key = plainWords(cell);
  const figures = cell.split("/", 6).map(figureNamed);
  if (figures.every((figure) => figure !== undefined)) return { kind: "figures", figures };
  const [, length, unit, place] = DISTANCE.exec(key) ?? [];
  if (length)
    return { kind: "pass", distance: `${Number(length)}${unit![0]}`, number: numberIn(place) };
  if (NUMBERED_PASS.test(key)) return { kind: "pass", distance: undefined, number: numberIn(key) };
  return { kind: OTHERS.find(([, pattern]) => pattern.test(key))?.[0] ?? "other" };
}
