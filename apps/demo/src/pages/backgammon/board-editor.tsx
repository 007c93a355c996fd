import {
  type ClickArea,
  clickAreas,
  type Player,
  type Position,
  type RenderOptions,
  setCheckers,
} from "@games/backgammon-render";
import { useRef } from "preact/hooks";

/** What a click on a point does: add a checker of one player, or take one away. */
export type Tool = Player | "remove";

type Spot = Extract<ClickArea, { type: "point" }> | (ClickArea & { type: "bar"; player: Player });

const BAR = 25;
const PLAYERS = ["bottom", "top"] as const;

const countOn = (position: Position, player: Player, spot: Spot) =>
  spot.type === "bar" && spot.player !== player
    ? 0
    : (position.checkers[player][pointOf(spot, player)] ?? 0);

function pointOf(spot: Spot, player: Player): number {
  return spot.type === "bar" ? BAR : spot.point[player];
}

/** An opposing stack goes a checker at a time, so that one stray tap cannot wipe it out. */
function edited(position: Position, spot: Spot, tool: Tool): Position {
  const holder = PLAYERS.find((player) => countOn(position, player, spot) > 0);
  const adder = spot.type === "bar" && tool !== "remove" ? spot.player : tool;
  const player = holder ?? adder;
  if (player === "remove") return position;
  const count = countOn(position, player, spot) + (player === adder ? 1 : -1);
  return setCheckers(position, player, pointOf(spot, player), count);
}

function labelOf(position: Position, spot: Spot, options: RenderOptions): string {
  const { numbers = "mover" } = options;
  const name =
    spot.type === "bar"
      ? `Bar of ${spot.player}`
      : `Point ${spot.point[numbers === "mover" ? position.turn : numbers]}`;
  const holder = PLAYERS.find((player) => countOn(position, player, spot) > 0);
  return `${name}: ${holder ? `${countOn(position, holder, spot)} of ${holder}` : "empty"}`;
}

interface Props {
  readonly position: Position;
  readonly options: RenderOptions;
  readonly tool: Tool;
  /** `change` throws if the position would be impossible. */
  onEdit(change: () => Position): void;
}

/** A button over each point and bar. They are one tab stop, and the arrow keys move among them. */
export function BoardEditor({ position, options, tool, onEdit }: Props) {
  const board = useRef<HTMLDivElement>(null);
  const spots = clickAreas(position, options)
    .filter((area): area is Spot => area.type === "point" || area.type === "bar")
    .map((spot) => ({ spot, isLower: spot.y + spot.height / 2 > 0.5 }))
    .sort((a, b) => Number(a.isLower) - Number(b.isLower) || a.spot.x - b.spot.x)
    .map(({ spot }) => spot);

  function onKey(event: KeyboardEvent, index: number) {
    const row = spots.length / 2;
    const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -row, ArrowDown: row }[event.key];
    if (by) board.current?.querySelectorAll("button")[index + by]?.focus();
    else if (event.key === "Delete" || event.key === "Backspace") {
      onEdit(() => edited(position, spots[index]!, "remove"));
    } else return;
    event.preventDefault();
  }

  const percent = (share: number) => `${share * 100}%`;
  return (
    <div ref={board} class="board-editor" role="toolbar" aria-label="Points">
      {spots.map((spot, index) => (
        <button
          key={index}
          type="button"
          tabIndex={index === 0 ? 0 : -1}
          aria-label={labelOf(position, spot, options)}
          style={{
            left: percent(spot.x),
            top: percent(spot.y),
            width: percent(spot.width),
            height: percent(spot.height),
          }}
          onClick={() => onEdit(() => edited(position, spot, tool))}
          onContextMenu={(event) => {
            event.preventDefault();
            onEdit(() => edited(position, spot, "remove"));
          }}
          onKeyDown={(event) => onKey(event, index)}
        />
      ))}
    </div>
  );
}
