import {
  type PerPlayer,
  type Position,
  type RenderOptions,
  renderPosition,
} from "@games/backgammon-render";
import { Picture, viewBoxOf } from "../../../ui/picture";
import { Fitted } from "../../../ui/stage";
import { useMedia } from "../../../ui/use-media";
import { type Touch, TouchLayer } from "./touch-layer";

// The library sets a narrow picture in larger type, which makes it taller.
const NARROW = { query: "(width < 30rem) and (height > 40rem)", width: 300 };

interface Props {
  readonly position: Position;
  readonly options: RenderOptions & { readonly names: PerPlayer<string> };
  /** Without it, the board is only looked at. */
  readonly touch?: Touch | undefined;
}

/** The library's picture, as large as the stage has room for. */
export function Board({ position, options: given, touch }: Props) {
  const options = useMedia(NARROW.query) ? { ...given, width: NARROW.width } : given;
  const svg = renderPosition(position, options);
  const { width, height } = viewBoxOf(svg);
  return (
    <Fitted ratio={width / height}>
      <Picture svg={svg} class="board" />
      {touch && <TouchLayer position={position} options={options} {...touch} />}
    </Fitted>
  );
}
