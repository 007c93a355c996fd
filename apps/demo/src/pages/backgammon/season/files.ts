// A season's files. Each is a field `file.NAME`, with the text of a match or why it is none.
import { type FileField, filesOf } from "../../../documents/page-spec";
import type { Opened } from "../../../ui/open-button";
import type { Values } from "../fields";

const REFUSED = "refused:";

export const refusedFile = (reason: string) => REFUSED + reason;

/** Why a file could not be read, if it could not. */
export const refusalOf = (text: string) =>
  text.startsWith(REFUSED) ? text.slice(REFUSED.length) : undefined;

/**
 * The fields that add these files. Where a name is taken, the file is numbered, unless it is the
 * same file again or mends one that was refused.
 */
export function fieldsAdding(values: Values, added: readonly Opened<string>[]) {
  const before = new Map(filesOf(values));
  const texts = new Map<FileField, string>();
  for (const { name, value } of added) {
    const isTaken = (field: FileField) => {
      const text = before.get(field) ?? value;
      return texts.has(field) || (text !== value && refusalOf(text) === undefined);
    };
    let field: FileField = `file.${name}`;
    for (let copy = 2; isTaken(field); copy++) field = `file.${name} (${copy})`;
    texts.set(field, value);
  }
  return Object.fromEntries(texts);
}
