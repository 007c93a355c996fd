// What a person has said of a sheet's columns, as a document keeps it.
import type { ColumnRoles } from "@games/score-finder";
import * as v from "valibot";
import { badInput } from "../../../work/attempt";

export const COLUMN_ROLES = v.record(v.string(), v.string());

/** A field that holds a JSON object, which only a link can get wrong. Empty is the empty object. */
export function readJson<Schema extends v.GenericSchema>(schema: Schema, text: string) {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text || "{}");
  if (result.success) return result.output as v.InferOutput<Schema>;
  throw badInput("the link’s choice of columns cannot be read", "columns");
}

export const readRoles = (text: string): ColumnRoles => readJson(COLUMN_ROLES, text);

export const jsonOf = (value: object) =>
  Object.keys(value).length > 0 ? JSON.stringify(value) : "";
