import { renderBoard } from "@games/backgammon-render";
import { DownloadPicture } from "../../ui/buttons";
import { Slider, TextField } from "../../ui/fields";
import { Card, More } from "../../ui/layout";
import { LibraryCall } from "../../ui/library-call";
import { Picture } from "../../ui/picture";
import { Result } from "../../ui/result";
import { Fitted, Stage } from "../../ui/stage";
import { attempt } from "../../work/attempt";
import { useAnswer } from "../../work/use-answer";
import { type BoardForm, PAGE } from "./fields";
import { readPixels } from "./look";
import { Standing } from "./standing";

const [COLUMNS, ROWS] = [15, 13];

export function ClassicView({ form }: { form: BoardForm }) {
  const typed = useAnswer(attempt(() => readPixels(form.values.cell, 1, 500)));
  const cell = typed.value ?? Number(PAGE.defaults.cell);
  const svg = renderBoard({ cell });
  return (
    <Stage
      score={
        <Standing aside={`${COLUMNS * cell} × ${ROWS * cell} pixels`}>The classic board</Standing>
      }
      board={
        <Result of={typed}>
          <Fitted ratio={COLUMNS / ROWS}>
            <Picture svg={svg} />
          </Fitted>
        </Result>
      }
      controls={
        <Slider
          label="Size of the file"
          min={10}
          max={60}
          value={String(cell)}
          onChange={form.bind("cell").onChange}
        />
      }
      actions={
        <Result of={typed} unlabelled>
          <div class="row">
            <DownloadPicture name="board" svg={() => svg} />
          </div>
        </Result>
      }
    >
      <Card title="Size">
        <TextField
          label="Pixels per grid cell"
          keys="numeric"
          hint={`The board is ${COLUMNS} × ${ROWS} cells.`}
          {...form.bind("cell", typed.problem)}
        />
      </Card>
      <More>
        <Result of={typed} unlabelled>
          <LibraryCall
            from="@games/backgammon-render"
            imports={["renderBoard"]}
            lines={[`console.log(renderBoard({ cell: ${cell} }));`]}
          />
        </Result>
      </More>
    </Stage>
  );
}
