// Files that people take for a game. The usual remedies for them are about tables, and would not help.
import { InputError, type TextInput } from "@games/internal";
import { type FileKind, findFileKind, isWebPage } from "@games/internal/file-kind";

const NAMES: Partial<Record<FileKind, string>> = {
  pdf: "a PDF",
  picture: "a picture",
  zip: "a workbook or another zip archive",
  office: "an Office file",
};

export function refuseOtherKind(input: TextInput): void {
  const bytes = input instanceof ArrayBuffer ? new Uint8Array(input) : input;
  const kind = bytes instanceof Uint8Array ? findFileKind(bytes) : undefined;
  if (!kind || !NAMES[kind]) return;
  const reason = `this is ${NAMES[kind]}, not a game; expected a Carcassonne record, a Board Game Arena log, a JCloisterZone save or a CarcassonneLab link`;
  throw new InputError("wrong-kind", reason);
}

/** For a text in which neither a log nor a link was found. */
export function refusePage(text: string): void {
  if (!isWebPage(text)) return;
  const reason =
    "this web page holds no game; on Board Game Arena, start the game's replay from a player's point of view, and save that page";
  throw new InputError("wrong-kind", reason);
}
