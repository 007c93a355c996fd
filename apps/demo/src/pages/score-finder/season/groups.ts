// The groups that classes are kept in, as menus.
import type { AgeGroup, ArcherGroup, Gender } from "@games/score-finder";

const NOT_GIVEN = { "": "Not given" };

export const BOWS: Record<ArcherGroup["bow"] | "", string> = {
  ...NOT_GIVEN,
  recurve: "Recurve",
  compound: "Compound",
  barebow: "Barebow",
  longbow: "Longbow",
  traditional: "Traditional",
};

export const GENDERS: Record<Gender | "", string> = {
  ...NOT_GIVEN,
  open: "Open",
  female: "Female",
};

export const AGES: Record<AgeGroup | "", string> = {
  ...NOT_GIVEN,
  adult: "Adult",
  "50+": "50+",
  u21: "Under 21",
  u18: "Under 18",
  u16: "Under 16",
  u15: "Under 15",
  u14: "Under 14",
  u12: "Under 12",
};
