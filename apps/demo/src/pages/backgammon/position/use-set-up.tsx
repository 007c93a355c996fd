import { type Player, type Position, parsePosition } from "@games/backgammon-render";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../../../ui/buttons";
import { Segments } from "../../../ui/fields";
import type { Spot } from "../board/spots";
import type { Touch } from "../board/touch-layer";
import { type BoardForm, OPENING } from "../fields";
import { colorsOf } from "../wording";
import { added, freePlaces, moved, removed } from "./set-up";
import type { OpenPosition } from "./use-position";

/** What a tap on a point does. A player's tool adds one of their checkers. */
type Tool = "move" | Player | "remove";

const TO_ADD = "Tap a point or the bar to add a checker.";
const HINTS = {
  move: "Drag any checker. Tap the dice or the cube to change them.",
  bottom: TO_ADD,
  top: TO_ADD,
  remove: "Tap a checker to take it off.",
};

/** Free moves on the board, and the parts of the stage while a position is being set up. */
export function useSetUp(form: BoardForm, open: OpenPosition) {
  const { position } = open;
  const [tool, setTool] = useState<Tool>();
  const [refusal, setRefusal] = useState<string>();
  useLayoutEffect(() => setRefusal(undefined), [position, tool]);
  const colors = colorsOf(form.values.light);
  const edit = (next: Position) => void open.edit(next);

  function tapWith(chosen: Player | "remove", spot: Spot) {
    if (chosen === "remove") return edit(removed(position, spot));
    const next = added(position, spot, chosen);
    if (next) edit(next);
    else setRefusal(`${colors[chosen]} has all 15 checkers on the board.`);
  }
  const touch: Touch = {
    targetsOf: (held) => freePlaces(position, held),
    onMove: (held, to) => edit(moved(position, held, to)),
    onTap: tool && tool !== "move" ? (spot) => tapWith(tool, spot) : undefined,
    onRemove: (spot) => tapWith("remove", spot),
  };
  const tools = {
    move: "Move",
    bottom: `Add ${colors.bottom}`,
    top: `Add ${colors.top}`,
    remove: "Remove",
  };
  const stage = tool && {
    line: <p class="hint">{HINTS[tool]}</p>,
    controls: (
      <Segments
        bare
        label="A tap on a point"
        options={tools}
        value={tool}
        onChange={(next) => setTool(next as Tool)}
      />
    ),
    actions: (
      <>
        <Button onClick={() => edit(parsePosition(OPENING))}>Opening</Button>
        <Button onClick={() => edit({ ...position, checkers: { top: {}, bottom: {} } })}>
          Clear
        </Button>
        <Button primary once onClick={() => setTool(undefined)}>
          Done
        </Button>
      </>
    ),
  };
  return { touch, stage, refusal, start: () => setTool("move") };
}
