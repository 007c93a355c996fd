import {
  type Position,
  type RenderOptions,
  renderPosition,
  renderText,
  toGnubgId,
  toXgid,
} from "@games/backgammon-render";
import { CopyButton, DownloadPicture } from "../../ui/buttons";
import { TextField } from "../../ui/fields";
import { Fold } from "../../ui/layout";
import { LibraryCall, source } from "../../ui/library-call";
import { attempt } from "../../work/attempt";
import { embedCode } from "./embed-code";
import { type BoardForm, readPixels } from "./fields";

interface Props {
  readonly form: BoardForm;
  readonly position: Position;
  readonly options: RenderOptions;
}

export function SharePanel({ form, position, options }: Props) {
  const width = attempt(() => readPixels(form.values.width, 100, 8000));
  const sized = { ...options, width: width.value };
  const { theme: _theme, ...textOptions } = options;
  return (
    <>
      <Fold title="Copy and download" open>
        <div class="row">
          <CopyButton text={() => toXgid(position)}>Copy XGID</CopyButton>
          <CopyButton text={() => toGnubgId(position)}>Copy GNU ID</CopyButton>
          <CopyButton text={() => embedCode(position, options)}>Copy embed code</CopyButton>
          <CopyButton text={() => renderText(position, textOptions)}>Copy text board</CopyButton>
        </div>
        <TextField
          label="Width of the file in pixels"
          keys="numeric"
          {...form.bind("width", width.problem)}
        />
        <div class="row">
          <DownloadPicture name="position" svg={() => renderPosition(position, sized)} />
        </div>
      </Fold>
      <LibraryCall
        from="@games/backgammon-render"
        imports={["renderPosition"]}
        lines={[
          `const id = ${source(toXgid(position))};`,
          `const svg = renderPosition(id, ${source(sized)});`,
          "console.log(svg);",
        ]}
      />
    </>
  );
}
