import { cleanName } from "@games/internal";
import type { Match } from "../../types";
import type { MatchRecord } from "./record";

export const TAG_NAME = /^\w+( \w+){0,3}$/;

/** A day as `2024-10-24`, from its year, month and day in that order, if there is such a day. */
export function isoDate(text: string): string | undefined {
  const [, year, month = "", day = ""] = /^(\d{4})[./-](\d\d?)[./-](\d\d?)$/.exec(text) ?? [];
  const date = `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
  return year && new Date(date).toJSON()?.startsWith(date) ? date : undefined;
}

/** The event and the date have fields of their own. A date that cannot be read stays a tag. */
export function sortTags(written: MatchRecord["tags"]): Pick<Match, "event" | "date" | "tags"> {
  const found: { event?: string; date?: string } = {};
  const others: [string, string][] = [];
  for (const [name, text] of written) {
    const value = cleanName(text).trim();
    const date = /^(event)?date$/i.test(name) && isoDate(value);
    if (date) found.date = date;
    else if (value && /^event$/i.test(name)) found.event = value;
    else if (value) others.push([name, value]);
  }
  return others.length > 0 ? { ...found, tags: Object.fromEntries(others) } : found;
}
