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
import { Fold, More } from "../../ui/layout";
import { LibraryCall, source } from "../../ui/library-call";
import { Result } from "../../ui/result";
import { attempt } from "../../work/attempt";
import { embedCode } from "./embed-code";
import type { BoardForm } from "./fields";
import { readPixels } from "./look";
import { ShownParts } from "./look-panel";
import type { Notes } from "./readers";

interface Props {
  readonly form: BoardForm;
  readonly position: Position;
  readonly options: RenderOptions;
  readonly notes: Notes;
  readonly answer: { readonly isOld: boolean };
}

/** Unless each play says whether it was made, a picture takes the one that it draws for that. */
function withPlayedStated({ analysis, comment }: Notes): Notes {
  const plays = analysis?.plays.map((play) => ({ ...play, played: play.played ?? false })) ?? [];
  return { analysis: analysis && { ...analysis, plays }, comment };
}

/** An XGID cannot say that a game is over, so whoever is drawn from one would be "on roll". */
function optionsForId({ state }: Position, options: RenderOptions): RenderOptions {
  if (state === undefined || state === "not-started") return options;
  return { ...options, hide: [...new Set([...(options.hide ?? []), "turn" as const])] };
}

export function SharePanel({ form, position, options, notes, answer }: Props) {
  const width = attempt(() => readPixels(form.values.width, 100, 8000));
  const file = { isOld: answer.isOld || width.value === undefined };
  const hasNotes = form.values.analysis !== "0";
  const whole = { ...options, ...(hasNotes && withPlayedStated(notes)) };
  const { theme: _theme, ...forText } = whole;
  const forId = optionsForId(position, options);
  return (
    <>
      <Fold title="Copy and save">
        <Result of={answer} unlabelled>
          <div class="row">
            <CopyButton text={() => toXgid(position)}>Copy XGID</CopyButton>
            <CopyButton text={() => toGnubgId(position)}>Copy GNU ID</CopyButton>
            <CopyButton text={() => renderText(position, forText)}>Copy text board</CopyButton>
          </div>
        </Result>
        {(notes.analysis || notes.comment) && (
          <Checkbox
            label="With the analysis and comment"
            checked={hasNotes}
            onChange={(on) => form.update({ analysis: on ? "1" : "0" })}
          />
        )}
        <Result of={file} unlabelled>
          <div class="row">
            <DownloadPicture
              name="position"
              svg={() => renderPosition(position, { ...whole, width: width.value })}
            />
          </div>
        </Result>
      </Fold>
      <More>
        <ShownParts form={form} />
        <TextField
          label="Width of the file in pixels"
          keys="numeric"
          {...form.bind("width", width.problem)}
        />
        <Result of={answer} unlabelled>
          <div class="row">
            <CopyButton text={() => embedCode(position, forId)}>Copy embed code</CopyButton>
          </div>
        </Result>
        <Result of={file} unlabelled>
          <LibraryCall
            from="@games/backgammon-render"
            imports={["renderPosition"]}
            lines={[
              `const id = ${source(toXgid(position))};`,
              `const svg = renderPosition(id, ${source({ ...forId, width: width.value })});`,
              "console.log(svg);",
            ]}
          />
        </Result>
      </More>
    </>
  );
}
