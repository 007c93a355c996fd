// The stage's controls for placing and moving stones.
import { useState } from "preact/hooks";
import { Button } from "../../../ui/buttons";
import { Segments } from "../../../ui/fields";
import { Icon } from "../../../ui/icon";
import { readChoice } from "../../../work/read-field";
import { TEAMS } from "../fields";
import { onIce, STEPS, stepped } from "./handles";
import type { StoneEditor } from "./use-stone-editor";

const WAYS = { left: STEPS.Left, up: STEPS.Up, down: STEPS.Down, right: STEPS.Right };

/** Moves the chosen stone by less than a finger can. */
export function Nudges({ editor: { selected } }: { editor: StoneEditor }) {
  const [isFine, setFine] = useState(false);
  const metres = isFine ? 0.001 : 0.01;
  return (
    <div class="control-row">
      {(Object.keys(WAYS) as (keyof typeof WAYS)[]).map((way) => (
        <Button
          key={way}
          label={`Nudge ${way}`}
          disabled={!selected}
          onClick={() => selected?.onMove(onIce(stepped(selected, WAYS[way], metres)), {})}
        >
          <Icon name={way} />
        </Button>
      ))}
      <Button onClick={() => setFine(!isFine)}>By {isFine ? "1 mm" : "1 cm"}</Button>
    </div>
  );
}

export function StoneActions({ editor }: { editor: StoneEditor }) {
  return (
    <>
      <div class="stone-colors">
        <Segments
          bare
          label="A tap on the ice places"
          options={TEAMS}
          value={editor.team}
          onChange={(team) => editor.setTeam(readChoice(team, TEAMS))}
        />
      </div>
      <Button once disabled={!editor.selected} onClick={() => editor.selected?.onRemove?.()}>
        Remove
      </Button>
    </>
  );
}
