import { useMemo } from "preact/hooks";
import { Notice } from "../../../ui/notice";
import { asWarnings, type Remarks, readNotes } from "./notes";

interface Props {
  /** The document's `notes` field. */
  readonly notes: string;
  /** The game that is open, of a book's many. */
  readonly game?: number | undefined;
  readonly remarks: Remarks | undefined;
}

/** What was in doubt in reading a document's file, and what was left out. */
export function Reading({ notes, game, remarks }: Props) {
  const ofBook = useMemo(() => asWarnings(readNotes(notes), game), [notes, game]);
  const { warnings = [], leftOut = [] } = remarks ?? {};
  const columns =
    leftOut.length > 0 ? [{ message: `Columns left out: ${leftOut.join(", ")}.` }] : [];
  return <Notice warnings={[...columns, ...ofBook, ...warnings]} />;
}
