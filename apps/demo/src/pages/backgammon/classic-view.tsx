import { renderBoard } from "@games/backgammon-render";
import { DownloadPicture } from "../../ui/buttons";
import { Slider, TextField } from "../../ui/fields";
import { Card, Workbench } from "../../ui/layout";
import { LibraryCall } from "../../ui/library-call";
import { Picture } from "../../ui/picture";
import { attempt } from "../../work/attempt";
import { type BoardForm, DEFAULTS, readPixels } from "./fields";

export function ClassicView({ form }: { form: BoardForm }) {
  const typed = attempt(() => readPixels(form.values.cell, 1, 500));
  const cell = typed.value ?? Number(DEFAULTS.cell);
  const svg = renderBoard({ cell });
  return (
    <Workbench stage={<Picture svg={svg} class="true-size" />}>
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
        <div class="row">
          <DownloadPicture name="board" svg={() => svg} />
        </div>
      </Card>
      <LibraryCall
        from="@games/backgammon-render"
        imports={["renderBoard"]}
        lines={[`console.log(renderBoard({ cell: ${cell} }));`]}
      />
    </Workbench>
  );
}
