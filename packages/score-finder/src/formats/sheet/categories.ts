// The gender and age group that a cell or a heading names.
import { headingKey } from "@games/internal/columns";
import type { Row } from "@games/internal/table";
import { Memo } from "../../memo";
import type { AgeGroup, Gender } from "../../types";
import { clubCodeColumn } from "./bows";
import { readClubCode } from "./club-codes";
import type { Sample } from "./sample";
import type { ResultLine } from "./types";
import type { SheetColumn, SheetMapping } from "./vocabulary";

export type Category = Pick<ResultLine, "gender" | "age">;

const FEMALE =
  /\b(wom[ae]n|lad(y|ies)|female|girl|dame|damen|frauen|femme|femminile|donne|mujeres|naised|naiset)s?\b/;
const MALE =
  /\b(men|gent|gentlem[ae]n|male|boy|herren|homme|maschile|uomini|hombres|mehed|miehet)s?\b/;
const OPEN_CLASS = /^(open (\w+bow|recurve|compound)|(\w+bow|recurve|compound) open)\b/;
const UNDER = /\b(?:u|under) ?(\d\d)(?:s|[mwf])?\b/g;
const OVER = /\b(?:(\d\d) ?plus|(?:o|over) ?(\d\d))s?\b/g;
/** Words for an age that is not an adult's, and is no one group either. */
const VAGUE_AGE = /\b(junior|jnr|jr|jun|cadet|cub|youth|child|children|boy|girl|vet|veteran)s?\b/;
/** Ianseo's code for a bow, an age and a sex, as `RM`, `CU18W` or `B50W`. */
const CODE = /^[rcblt] ?(?:(u ?\d\d)|(50)|([jcm]))? ?([mwf])$/;
const UNDER_GROUPS = [12, 14, 15, 16, 18, 21];
const OVER_GROUP = 50;

function genderIn(key: string, isCell: boolean): Gender | undefined {
  const [isFemale, isMale] = [FEMALE.test(key), MALE.test(key)];
  if (isFemale && isMale) return undefined;
  // A title may have "Open" for the event itself, and "Man" for the island.
  const isOpen = (isCell ? /\b(open|man)\b/ : OPEN_CLASS).test(key);
  return isFemale ? "female" : isMale || isOpen ? "open" : undefined;
}

function ageIn(key: string): Category["age"] {
  const groups = new Set<Category["age"]>();
  for (const [, years] of key.matchAll(UNDER))
    groups.add(UNDER_GROUPS.includes(Number(years)) ? (`u${years}` as AgeGroup) : "unknown");
  for (const [, plus, over] of key.matchAll(OVER))
    groups.add(Number(plus ?? over) >= OVER_GROUP ? "50+" : "unknown");
  if (groups.size === 0 && VAGUE_AGE.test(key)) groups.add("unknown");
  if (/\b(adult|senior|snr)s?\b/.test(key)) groups.add("adult");
  return groups.size > 1 ? "unknown" : [...groups][0];
}

/** Groups go by the birthday in the year, which an archer of some age may have had or not. */
function groupOfYears(years: number): Category["age"] {
  const [now, next] = [years, years + 1].map((age) => {
    const under = UNDER_GROUPS.find((limit) => age < limit);
    return under ? (`u${under}` as AgeGroup) : age < OVER_GROUP ? "adult" : "50+";
  });
  return now === next ? now : "unknown";
}

/** A class of `Women` with no age is the adults', but the same word under `Gender` says nothing of age. */
interface Found extends Category {
  readonly impliesAdult: boolean;
}

function categoryIn(text: string, column?: SheetColumn): Found {
  const role = column?.role;
  const key = headingKey(text.replace(/(\d\d) ?\+|\+ ?(\d\d)/, "$1$2 plus "));
  const [, under, over, letter, sex] = (column && CODE.exec(key)) || [];
  if (sex) {
    const age = under ? ageIn(under) : over ? "50+" : letter ? "unknown" : "adult";
    return { gender: sex === "m" ? "open" : "female", age, impliesAdult: false };
  }
  const letters = role === "gender" ? /^([mo])$|^[fwl]$/ : /^(?:u ?\d\d|50 plus) ?(?:(m)|[wf])$/;
  const lettered = letters.exec(key);
  const gender = lettered ? (lettered[1] ? "open" : "female") : genderIn(key, Boolean(column));
  // Elsewhere a master may be a grade of skill.
  const isMaster = /\bmasters?\b(?! bow)/.test(key) && (role === "age" || gender);
  const isYears = column?.details.years && /^\d{1,2}$/.test(key);
  const age = isYears ? groupOfYears(Number(key)) : (ageIn(key) ?? (isMaster ? "50+" : undefined));
  const isUnread = role === "age" && key !== "" && !gender;
  return {
    gender,
    age: age ?? (isUnread ? "unknown" : undefined),
    impliesAdult: role !== "gender" && gender !== undefined,
  };
}

/** Gives the category of a table's row: from its own cells, or else from its heading. */
export function categoryReader(
  mapping: SheetMapping,
  sample: Sample,
): (row: Row, heading: string) => Category {
  const memo = new Memo();
  const columns = [...mapping.all("gender"), ...mapping.all("age"), ...mapping.all("class")];
  const read = (text = "", column?: SheetColumn) =>
    memo.remember(`${column?.index} ${text}`, () => categoryIn(text, column));
  const bows = mapping.all("bow");
  const club = clubCodeColumn(mapping, sample);
  const readCell = (text: string | undefined, column: SheetColumn): Found => {
    const code = column === club && readClubCode(text ?? "");
    if (code) return { gender: code.gender, age: ageIn(code.age), impliesAdult: true };
    return read(text, column.role === "bow" ? undefined : column);
  };
  const telling = [...columns, ...bows];
  const categoryOf = ({ cells }: Row, heading: string): Category => {
    const found = [
      ...telling.map((column) => readCell(cells[column.index], column)),
      read(heading),
    ];
    const gender = found.find((some) => some.gender)?.gender;
    const ages = found.flatMap((some) => some.age ?? []);
    const implied = found.some((some) => some.impliesAdult) ? "adult" : undefined;
    const age = ages.find((some) => some !== "unknown") ?? ages[0] ?? implied;
    return { ...(gender && { gender }), ...(age && { age }) };
  };
  return (row, heading) => {
    const key = JSON.stringify([heading, telling.map(({ index }) => row.cells[index])]);
    return memo.remember(key, () => categoryOf(row, heading));
  };
}
