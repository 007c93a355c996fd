import {
  type Position,
  type RenderOptions,
  renderPosition,
  renderText,
  toGnubgId,
  toXgid,
} from "@games/backgammon-render";
import { CopyButton, DownloadPicture } from "../../ui/buttons";
import { Checkbox, TextField } from "../../ui/fields";
import { Fold } from "../../ui/layout";
import { LibraryCall, source } from "../../ui/library-call";
import { Result } from "../../ui/result";
import { attempt } from "../../work/attempt";
import { embedCode } from "./embed-code";
import { type BoardForm, readPixels } from "./fields";

interface Props {
  readonly form: BoardForm;
  readonly position: Position;
  readonly options: RenderOptions;
  /** The analysis and the comment, where the position has any. */
  readonly notes: Pick<RenderOptions, "analysis" | "comment"> | undefined;
  readonly answer: { readonly isOld: boolean };
}

export function SharePanel({ form, position, options, notes, answer }: Props) {
  const width = attempt(() => readPixels(form.values.width, 100, 8000));
  const file = { isOld: answer.isOld || width.value === undefined };
  const hasNotes = form.values.analysis !== "0";
  const { theme: _theme, ...textOptions } = { ...options, ...(hasNotes && notes) };
  const sized = { ...options, width: width.value };
  const svg = () => renderPosition(position, { ...sized, ...(hasNotes && notes) });
  return (
    <>
      <Fold title="Copy and download" open>
        <Result of={answer} unlabelled>
          <div class="row">
            <CopyButton text={() => toXgid(position)}>Copy XGID</CopyButton>
            <CopyButton text={() => toGnubgId(position)}>Copy GNU ID</CopyButton>
            <CopyButton text={() => embedCode(position, options)}>Copy embed code</CopyButton>
            <CopyButton text={() => renderText(position, textOptions)}>Copy text board</CopyButton>
          </div>
        </Result>
        <TextField
          label="Width of the file in pixels"
          keys="numeric"
          {...form.bind("width", width.problem)}
        />
        {notes && (
          <Checkbox
            label="With the analysis and comment"
            checked={hasNotes}
            onChange={(on) => form.update({ analysis: on ? "1" : "0" })}
          />
        )}
        <Result of={file} unlabelled>
          <div class="row">
            <DownloadPicture name="position" svg={svg} />
          </div>
        </Result>
      </Fold>
      <Result of={file} unlabelled>
        <LibraryCall
          from="@games/backgammon-render"
          imports={["renderPosition"]}
          lines={[
            `const id = ${source(toXgid(position))};`,
            `const svg = renderPosition(id, ${source(sized)});`,
            "console.log(svg);",
          ]}
        />
      </Result>
    </>
  );
}
