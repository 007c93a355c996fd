import { TextArea } from "../../../ui/fields";
import { JobStatus } from "../../../ui/job-status";
import { Stage } from "../../../ui/stage";
import type { BoardForm } from "../fields";
import { OpenOrPaste } from "../open-file";
import { isXgFile } from "../readers";
import type { OpenMatch } from "./use-match";

/** The stage until there is a match: it is yet to be opened, is being read, or cannot be read. */
export function NoMatch({ form, open: { reading } }: { form: BoardForm; open: OpenMatch }) {
  const source = form.bind("match", reading.problem);
  const page = (
    <div class="stack invitation">
      <p class="headline">
        {form.view === "quiz" ? "Be quizzed on your errors" : "Review a match"}
      </p>
      <p>
        Open a .mat, .xg or .sgf file, or paste its text. A match without an analysis is analysed
        here, on your device.
      </p>
      <div class="row">
        <OpenOrPaste form={form} primary />
      </div>
      <JobStatus job={reading} doing="Reading" />
      {source.problem && (
        <TextArea
          label="Text of the match"
          rows={8}
          standIn={isXgFile(source.value) ? "The match is from an .xg file." : undefined}
          {...source}
        />
      )}
    </div>
  );
  return <Stage page={page} />;
}
