import type { Player, Position } from "@games/backgammon-render";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/buttons";
import { Dialog } from "../../../ui/dialog";
import { Checkbox, Segments } from "../../../ui/fields";
import { Notice } from "../../../ui/notice";
import type { Problem } from "../../../work/attempt";
import type { OpenPosition } from "./use-position";

const VALUES = [1, 2, 4, 8, 16, 32, 64];

export function CubeDialog({ open, onClose }: { open: OpenPosition; onClose(): void }) {
  const { position, names } = open;
  const { cube, offer, turn } = position;
  const [problem, setProblem] = useState<Problem>();
  const set = (change: Partial<Position>) => setProblem(open.edit({ ...position, ...change }));
  // A cube has an owner once it is turned, so either choice brings the other along.
  const setValue = (value: number) =>
    set({ cube: { value, owner: value === 1 ? null : (cube.owner ?? turn) } });
  const setOwner = (owner: Player | null) =>
    set({ cube: { owner, value: owner ? Math.max(cube.value, 2) : cube.value } });
  return (
    <Dialog title="The cube" onClose={onClose}>
      <Segments
        label="Value"
        options={Object.fromEntries([...VALUES, cube.value].map((value) => [value, String(value)]))}
        value={String(cube.value)}
        onChange={(value) => setValue(Number(value))}
      />
      <Segments
        label="Owner"
        options={{ center: "Centred", bottom: names.bottom, top: names.top }}
        value={cube.owner ?? "center"}
        onChange={(owner) => setOwner(owner === "center" ? null : (owner as Player))}
      />
      <Checkbox
        label={`${names[turn]} has doubled`}
        checked={offer !== null}
        onChange={(on) => set({ offer: on ? "double" : null, dice: null })}
      />
      <Notice problem={problem} />
      <Button primary once onClick={onClose}>
        Done
      </Button>
    </Dialog>
  );
}
