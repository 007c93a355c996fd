// The notation for tiles, such as "city NW pennant, road ES inn", read and written.
import { checkString, InputError, show } from "@games/internal";
import type { CityPart, FieldPart, RoadPart, TileLayout } from "../types";
import { deriveFields, openHalves } from "./fields";
import { SIDE_LETTERS, SIDES } from "./sides";

const LONGEST_DESCRIPTION = 400;
const PARTS = {
  city: /^city ([nesw]{1,4})((?: (?:pennant|cathedral|wine|grain|cloth))*)$/,
  road: /^road ([nesw]{1,2})( inn)?$/,
  river: /^river ([nesw]{1,2})( spring)?$/,
  monastery: /^monastery$/,
  garden: /^garden$/,
  field: /^field ([0-7]{1,8}|inner)(?: by ([nesw]{1,4}))?$/,
};
const EXAMPLES = '"city NE pennant", "road EW inn", "river NS", "monastery" or "field 27 by N"';

export const GOODS = ["wine", "grain", "cloth"] as const;

export const ascending = (list: readonly number[]) => [...list].sort((a, b) => a - b);
const sidesOf = (letters = "") => ascending([...letters].map((letter) => "nesw".indexOf(letter)));
const lettersOf = (sides: readonly number[]) => sides.map((side) => SIDE_LETTERS[side]).join("");

function refuse(reason: string): never {
  throw new InputError("bad-tile", reason, { field: "description" });
}

function readCity([, letters, symbols]: RegExpExecArray): CityPart {
  const words = symbols!.split(" ").slice(1);
  const [goods, moreGoods] = GOODS.filter((name) => words.includes(name));
  if (moreGoods || new Set(words).size < words.length) {
    refuse("a city holds at most one pennant, one cathedral and one kind of goods");
  }
  return {
    sides: sidesOf(letters),
    ...(words.includes("pennant") && { pennant: true }),
    ...(words.includes("cathedral") && { cathedral: true }),
    ...(goods && { goods }),
  };
}

function readRoad([, letters, inn]: RegExpExecArray): RoadPart {
  return { sides: sidesOf(letters), ...(inn && { inn: true }) };
}

function readField([part, halves, by]: RegExpExecArray, cities: readonly CityPart[]): FieldPart {
  const touched = sidesOf(by).map((side) => cities.findIndex(({ sides }) => sides.includes(side)));
  if (touched.includes(-1)) refuse(`${show(part)} names a side that has no city`);
  return {
    halves: halves === "inner" ? [] : ascending([...halves!].map(Number)),
    cities: ascending([...new Set(touched)]),
  };
}

function checkLayout(tile: TileLayout): TileLayout {
  const used = [...tile.cities, ...tile.roads].flatMap(({ sides }) => sides).concat(tile.river);
  const twice = used.find((side, index) => used.indexOf(side) < index);
  if (twice !== undefined) refuse(`side ${SIDE_LETTERS[twice]} is used twice`);

  const isBand = ({ sides }: CityPart) => sides.length === 2 && sides[1]! - sides[0]! === 2;
  const isWalled = openHalves(tile).length === 0;
  if (isWalled && tile.cities.some(isBand)) {
    refuse("a city right across the tile needs grass or a road on one of the other sides");
  }
  if (tile.monastery && tile.cities.some(({ sides }) => sides.length > 1)) {
    refuse("a monastery has no room beside a city of several sides");
  }
  if (tile.garden && (tile.monastery || tile.fields.length === 0)) {
    refuse("a garden needs grass to lie on, and a tile with no monastery");
  }
  if (tile.spring && tile.river.length > 1) refuse("a river that springs on a tile has one side");

  const listed = ascending(tile.fields.flatMap(({ halves }) => halves)).join("");
  const open = openHalves(tile).join("");
  if (listed !== open) {
    refuse(`the fields hold the halves "${listed}"; expected each of "${open}" once`);
  }
  const isSplit = (side: number) =>
    tile.fields.some(({ halves }) => halves.includes(side * 2) !== halves.includes(side * 2 + 1));
  const split = SIDES.find((side) => !used.includes(side) && isSplit(side));
  if (split !== undefined) refuse(`side ${SIDE_LETTERS[split]} is grass, so it has one field`);
  const inner = tile.fields.filter(({ halves }) => halves.length === 0);
  if (inner.length > 1 || inner.some(({ cities }) => cities.length < 2)) {
    refuse("a tile has at most one inner field, which lies between two or more cities");
  }
  return tile;
}

export function readDescription(description: string): TileLayout {
  if (checkString(description, "description").length > LONGEST_DESCRIPTION) {
    refuse(`a tile's description is at most ${LONGEST_DESCRIPTION} characters long`);
  }
  const parts = description.split(/[,;]/).map((part) => part.trim().replace(/\s+/g, " "));
  const patterns = Object.values(PARTS);
  const unknown = parts.find((part) => !patterns.some((form) => form.test(part.toLowerCase())));
  if (unknown !== undefined) {
    refuse(`${show(unknown)} is not a part of a tile; expected one such as ${EXAMPLES}`);
  }
  const matches = (name: keyof typeof PARTS) =>
    parts.map((part) => PARTS[name].exec(part.toLowerCase())).filter((match) => match !== null);
  for (const name of ["river", "monastery", "garden"] as const) {
    if (matches(name).length > 1) refuse(`a tile has at most one ${name}`);
  }

  const dividers = {
    cities: matches("city").map(readCity),
    roads: matches("road").map(readRoad),
    monastery: matches("monastery").length > 0,
    ...(matches("garden").length > 0 && { garden: true as const }),
    river: sidesOf(matches("river")[0]?.[1]),
    ...(matches("river")[0]?.[2] && { spring: true as const }),
  };
  const fields = matches("field").map((match) => readField(match, dividers.cities));
  return checkLayout({ ...dividers, fields: fields.length > 0 ? fields : deriveFields(dividers) });
}

/** The shortest description: fields are left out where they follow from the rest. */
export function writeDescription(tile: TileLayout): string {
  const words = (...list: (string | undefined)[]) => list.filter(Boolean).join(" ");
  const writeFields = (fields: readonly FieldPart[]) =>
    fields
      .map(({ halves, cities }) => {
        const by = lettersOf(cities.map((city) => tile.cities[city]!.sides[0]!));
        return words("field", halves.join("") || "inner", by && `by ${by}`);
      })
      .sort();
  const parts = [
    ...tile.cities.map(({ sides, pennant, cathedral, goods }) =>
      words("city", lettersOf(sides), pennant && "pennant", cathedral && "cathedral", goods),
    ),
    ...(tile.monastery ? ["monastery"] : []),
    ...(tile.river.length > 0
      ? [words("river", lettersOf(tile.river), tile.spring && "spring")]
      : []),
    ...tile.roads.map(({ sides, inn }) => words("road", lettersOf(sides), inn && "inn")),
    ...(tile.garden ? ["garden"] : []),
  ];
  const fields = writeFields(tile.fields);
  const areImplied = parts.length > 0 && fields.join() === writeFields(deriveFields(tile)).join();
  return [...parts, ...(areImplied ? [] : fields)].join(", ");
}
