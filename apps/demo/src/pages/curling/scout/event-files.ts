// An event's files, each in a field of its own under its name.
import { type FileField, fileNameOf, filesOf } from "../../../documents/page-spec";
import type { Opened } from "../../../ui/open-button";
import type { CurlingValues } from "../fields";
import { notesText, readNotes } from "../files/notes";
import type { OpenedText } from "../files/openers";

/** The changes that add files. A name that is taken gets a number, so that no file replaces another. */
export function withFiles(values: Partial<CurlingValues>, opened: readonly Opened<OpenedText>[]) {
  const taken = new Set(filesOf(values).map(([field]) => fileNameOf(field)));
  const notes = readNotes(values.notes ?? "");
  const files: Record<FileField, string> = {};
  for (const { name: given, value } of opened) {
    const name = given || "Pasted";
    let file = name;
    for (let copy = 2; taken.has(file); copy++) file = `${name} (${copy})`;
    taken.add(file);
    files[`file.${file}`] = value.text;
    notes.push(...value.notes.map((note) => ({ ...note, file })));
  }
  return { ...files, notes: notesText(notes) };
}

export function withoutFile(values: CurlingValues, field: FileField) {
  const notes = readNotes(values.notes).filter(({ file }) => file !== fileNameOf(field));
  return { [field]: "", notes: notesText(notes) };
}
