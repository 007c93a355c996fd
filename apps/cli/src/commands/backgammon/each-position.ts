// Goes through what `draw` and `info` are given: an ID, a paste, or a list of either.
import type { ListedPosition, Position, RenderOptions } from "@games/backgammon-render";
import { InputError } from "@games/internal";
import { reportBadInput, startProgress } from "../../io/messages";
import { padded } from "./diagram";
import {
  analyzedPosition,
  isXg,
  linesWithIds,
  onlyPosition,
  type PositionFile,
} from "./position-input";

/** What a file says of one position. The flags go before it. */
export type Notes = Pick<RenderOptions, "play" | "caption" | "names" | "analysis" | "comment">;

export interface Found {
  readonly position: Position;
  readonly notes: Notes;
  /** For a file of its own in a folder. */
  readonly name: string;
  /** In a list: its line, and its number among the entries. */
  readonly place?: { readonly line: number; readonly number: number };
}

function hasNotes(entry: ListedPosition): boolean {
  return entry.position !== undefined && Boolean(entry.play || entry.caption);
}

/** The one position that a file is about, or else the entries of its list. */
function read({ bytes, list }: PositionFile, isForMany: boolean): Found | ListedPosition[] {
  const analyzed = analyzedPosition(bytes);
  const pasted = analyzed && { position: analyzed.position, notes: analyzed };
  if (pasted && isXg(bytes)) return { ...pasted, name: "position-001" };
  const entries = list();
  const found = linesWithIds(entries);
  if (pasted && !(isForMany && found.length > 1)) {
    return { ...pasted, name: `position-${padded(found[0]?.line ?? 1, 1, 3)}` };
  }
  // One ID amid other lines is a pasted post, unless the output says that it is a list.
  const isList = (isForMany && found.length > 0) || found.some(hasNotes);
  const only = isList ? undefined : onlyPosition(bytes, entries);
  return only ? { position: only, notes: {}, name: "position" } : entries;
}

/**
 * What `use` makes of each position. In a list, a line that is bad or that `use` refuses is reported,
 * and the others go on. `isForMany` says that the output is one for several.
 */
export function eachPosition<Result>(
  input: Position | PositionFile,
  isForMany: boolean,
  use: (found: Found) => Result,
): Result[] {
  if (!("bytes" in input)) return [use({ position: input, notes: {}, name: "position" })];
  const entries = read(input, isForMany);
  if (!Array.isArray(entries)) return [use(entries)];
  const lastLine = entries.at(-1)!.line;
  const progress = startProgress("positions");
  return entries.flatMap((entry, index) => {
    const { line } = entry;
    progress(index, entries.length);
    try {
      if (entry.error) throw entry.error;
      const name = `position-${padded(line, lastLine, 3)}`;
      return [
        use({ position: entry.position, notes: entry, name, place: { line, number: index + 1 } }),
      ];
    } catch (failure) {
      if (!(failure instanceof InputError)) throw failure;
      reportBadInput(`line ${line}: ${failure.reason}`);
      return [];
    }
  });
}
