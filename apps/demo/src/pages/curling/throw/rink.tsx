import { type Path, renderSheet, type Stones } from "@games/curling";
import { Picture } from "../../../ui/picture";
import type { Handle } from "../ice/handles";
import { Ice } from "../ice/ice";
import { Foresight, Way } from "../ice/marks";
import type { Aim } from "./use-aim";

interface Props {
  readonly stones: Stones;
  readonly front: number;
  readonly isRunning: boolean;
  /** The ways that the stones took in the throw that has just ended. */
  readonly paths: readonly Path[] | undefined;
  /** Draws the line of the next shot, the skip's broom, and a cross to drag. */
  readonly aim: Aim | undefined;
  /** Draws all that the shot would do, as for advice. */
  readonly isForeseen: boolean;
  onTap: Aim["aimAt"] | undefined;
}

/** The ice, to aim and throw at. */
export function Rink({ stones, front, isRunning, paths, aim, isForeseen, onTap }: Props) {
  const { spot, aimed } = aim ?? {};
  const cross: Handle[] = spot
    ? [{ ...spot, label: "Aim", class: "aim", onMove: (to, run) => aim!.aimAt(to, {}, run) }]
    : [];
  return (
    <Ice
      stones={stones}
      look={{ counting: !isRunning, paths, call: aimed?.call }}
      front={front}
      handles={cross}
      focus={spot}
      onTap={(at) => onTap?.(at)}
    >
      {aimed && (isForeseen ? <Foresight {...aimed.result} /> : <Way points={aim!.line} />)}
    </Ice>
  );
}

/** The whole length of the sheet, for the panel. */
export function Sheet({ stones, paths }: Pick<Props, "stones" | "paths">) {
  return (
    <Picture svg={renderSheet(stones, { paths, counting: false, caption: "" })} class="sheet" />
  );
}
