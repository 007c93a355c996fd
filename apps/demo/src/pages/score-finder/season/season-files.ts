// A season's files. Each text is in a field of its own, and what else is known is in `fileNotes`.

import type { Part } from "@games/documents";
import type { ColumnRoles } from "@games/score-finder";
import * as v from "valibot";
import { type FileField, fileNameOf, filesOf } from "../../../documents/page-spec";
import type { Opened } from "../../../ui/open-button";
import type { Values } from "../fields";
import { COLUMN_ROLES, jsonOf, readJson } from "../sheet/column-roles";
import type { OpenedSheet } from "../sheet/tasks";

export interface SeasonFile {
  readonly name: string;
  readonly text: string;
  readonly columns: ColumnRoles;
  /** Where each sheet of a workbook starts, if it has several. */
  readonly starts: readonly Part[];
}

const NOTES = v.record(
  v.string(),
  v.object({
    columns: v.optional(COLUMN_ROLES, {}),
    starts: v.optional(v.array(v.object({ name: v.string(), line: v.number() })), []),
  }),
);

export const fieldOf = (name: string): FileField => `file.${name}`;

export function seasonFiles(values: Values): SeasonFile[] {
  const notes = new Map(Object.entries(readJson(NOTES, values.fileNotes)));
  return filesOf(values).map(([field, text]) => {
    const name = fileNameOf(field);
    return { name, text, columns: {}, starts: [], ...notes.get(name) };
  });
}

/** The fields of a season that has these files. */
export function fileFields(files: readonly SeasonFile[]) {
  const notes = files
    .filter(({ columns, starts }) => Object.keys(columns).length + starts.length > 0)
    .map(({ name, columns, starts }) => [name, { columns, starts }]);
  return {
    ...Object.fromEntries(files.map(({ name, text }) => [fieldOf(name), text])),
    fileNotes: jsonOf(Object.fromEntries(notes)),
  };
}

/** A name that is taken gets a number, so that no file replaces another. A copy is not added. */
export function withOpened(files: readonly SeasonFile[], opened: readonly Opened<OpenedSheet>[]) {
  const all = [...files];
  const copies: string[] = [];
  for (const { name: given, value } of opened) {
    if (all.some(({ text }) => text === value.text)) {
      copies.push(given);
      continue;
    }
    let name = given;
    for (let number = 2; all.some((file) => file.name === name); number++) {
      name = `${given} (${number})`;
    }
    all.push({ name, text: value.text, columns: {}, starts: value.starts });
  }
  return { files: all, copies };
}
