import { renderBoard } from "@games/backgammon-render";
import { DownloadPicture } from "../../ui/buttons";
import { Slider, TextField } from "../../ui/fields";
import { Card, Workbench } from "../../ui/layout";
import { LibraryCall } from "../../ui/library-call";
import { Picture } from "../../ui/picture";
import { Result } from "../../ui/result";
import { attempt } from "../../work/attempt";
import { useAnswer } from "../../work/use-answer";
import { type BoardForm, PAGE, readPixels } from "./fields";

export function ClassicView({ form }: { form: BoardForm }) {
  const typed = useAnswer(attempt(() => readPixels(form.values.cell, 1, 500)));
  const cell = typed.value ?? Number(PAGE.defaults.cell);
  const svg = renderBoard({ cell });
  return (
    <Workbench
      stage={
        <Result of={typed}>
          <Picture svg={svg} class="true-size" />
        </Result>
      }
    >
      <Card title="The classic board">
        <TextField
          label="Pixels per grid cell"
          keys="numeric"
          hint={`15 × 13 cells, so ${15 * cell} × ${13 * cell} pixels.`}
          {...form.bind("cell", typed.problem)}
        />
        <Slider
          label="Cell size"
          min={10}
          max={60}
          value={String(cell)}
          onChange={form.bind("cell").onChange}
        />
        <Result of={typed} unlabelled>
          <div class="row">
            <DownloadPicture name="board" svg={() => svg} />
          </div>
        </Result>
      </Card>
      <Result of={typed} unlabelled>
        <LibraryCall
          from="@games/backgammon-render"
          imports={["renderBoard"]}
          lines={[`console.log(renderBoard({ cell: ${cell} }));`]}
        />
      </Result>
    </Workbench>
  );
}
