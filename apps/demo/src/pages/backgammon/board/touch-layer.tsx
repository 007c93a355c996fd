import {
  type ClickArea,
  clickAreas,
  type PerPlayer,
  type Player,
  type Position,
  type RenderOptions,
  type ThemeName,
  themes,
} from "@games/backgammon-render";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useSame } from "../../../work/use-answer";
import { countOn, holderOf, isFor, isSpot, nearest, placeOf, type Spot } from "./spots";
import { type At, placeIn, useDrag } from "./use-drag";

/** A checker that is picked up. Its place is in its owner's numbers. */
export interface Held {
  readonly player: Player;
  readonly from: number;
}

export interface Touch {
  /** Where a checker may be put. One that can go nowhere is not picked up. */
  targetsOf(held: Held): readonly number[];
  onMove(held: Held, to: number): void;
  readonly marksTargets?: boolean;
  /** Takes every tap on a point, the bar or a tray, in place of picking a checker up. */
  readonly onTap?: ((spot: Spot) => void) | undefined;
  onRemove?(spot: Spot): void;
  onDice?(player: Player): void;
  onCube?(): void;
}

interface Props extends Touch {
  readonly position: Position;
  readonly options: RenderOptions & { readonly names: PerPlayer<string> };
}

// A point is narrower than a finger, so a tap or a drop this near to one that can be meant is for it.
const REACH = 0.035;

const percent = (share: number) => `${share * 100}%`;
const isLower = ({ y, height }: ClickArea) => y + height / 2 > 0.5;
const boxOf = ({ x, y, width, height }: ClickArea) => ({
  left: percent(x),
  top: percent(y),
  width: percent(width),
  height: percent(height),
});

function labelOf(spot: Spot, { position, options: { names, numbers = "mover" } }: Props): string {
  const holder = holderOf(position, spot);
  const count = holder && countOn(position, holder, placeOf(spot, holder));
  if (spot.type !== "point") return `${names[spot.player]}’s ${spot.type}: ${count ?? "empty"}`;
  const point = spot.point[numbers === "mover" ? position.turn : numbers];
  return `Point ${point}: ${holder ? `${count} of ${names[holder]}` : "empty"}`;
}

/** Buttons over a board's picture. A checker is dragged, or tapped and then its target. */
export function TouchLayer(props: Props) {
  const { position, options, targetsOf, onMove, marksTargets, onTap, onRemove, onDice, onCube } =
    props;
  const areas = clickAreas(position, options);
  const spots = areas
    .filter(isSpot)
    .sort((a, b) => Number(isLower(a)) - Number(isLower(b)) || a.x - b.x);
  const layer = useRef<HTMLDivElement>(null);
  const [tapped, setTapped] = useState<Held>();
  const [focused, setFocused] = useState(0);
  useLayoutEffect(() => setTapped(undefined), [useSame(position), marksTargets, !onTap]);

  function checkerOn(spot: Spot): Held | undefined {
    const player = holderOf(position, spot);
    const checker = player && { player, from: placeOf(spot, player) };
    return checker && targetsOf(checker).length > 0 ? checker : undefined;
  }
  const isTarget = (checker: Held, spot: Spot) =>
    targetsOf(checker).includes(placeOf(spot, checker.player));
  const isSource = ({ player, from }: Held, spot: Spot) =>
    isFor(spot, player) && placeOf(spot, player) === from;

  function within(choices: readonly Spot[], { x, y }: At): Spot | undefined {
    const found = nearest(choices, x, y);
    return found && found.distance <= REACH ? found.area : undefined;
  }

  const { drag, handlers } = useDrag(
    (at) => {
      const spot = within(spots.filter(checkerOn), at);
      return spot && checkerOn(spot);
    },
    (checker, at) => {
      const spot = within(
        spots.filter((one) => isTarget(checker, one) || isSource(checker, one)),
        at,
      );
      if (spot && isSource(checker, spot)) tap(spot);
      else if (spot) onMove(checker, placeOf(spot, checker.player));
    },
  );
  const held = drag?.thing ?? tapped;

  function tap(spot: Spot) {
    if (onTap) onTap(spot);
    else if (tapped && isTarget(tapped, spot)) onMove(tapped, placeOf(spot, tapped.player));
    else setTapped(tapped && isSource(tapped, spot) ? undefined : checkerOn(spot));
  }

  /** A key says exactly which spot, and with a tool any spot can be meant. */
  function meantBy(event: MouseEvent, spot: Spot): Spot {
    if (event.detail === 0 || onTap) return spot;
    const choices = spots.filter((one) => checkerOn(one) || (tapped && isTarget(tapped, one)));
    if (choices.includes(spot)) return spot;
    return within(choices, placeIn(layer.current!, event)) ?? spot;
  }

  function onKey(event: KeyboardEvent, index: number) {
    const row = spots.length / 2;
    const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -row, ArrowDown: row }[event.key];
    const buttons = (event.currentTarget as Element).parentElement!.querySelectorAll("button");
    if (by) buttons[index + by]?.focus();
    else if (event.key === "Delete" || event.key === "Backspace") onRemove?.(spots[index]!);
    else return;
    event.preventDefault();
  }

  const theme = themes[(options.theme as ThemeName | undefined) ?? "modern"];
  const isLight = held?.player === (options.light ?? "bottom");
  const isMarked = (spot: Spot) =>
    marksTargets && held && isFor(spot, held.player) && isTarget(held, spot);
  return (
    <div ref={layer} class="touch-layer" {...handlers}>
      <div role="toolbar" aria-label="Points">
        {spots.map((spot, index) => (
          <button
            key={index}
            type="button"
            class={isMarked(spot) ? "target" : undefined}
            tabIndex={index === Math.min(focused, spots.length - 1) ? 0 : -1}
            aria-label={labelOf(spot, props)}
            aria-pressed={held && isSource(held, spot) ? true : undefined}
            style={boxOf(spot)}
            onClick={(event) => tap(meantBy(event, spot))}
            onFocus={() => setFocused(index)}
            onKeyDown={(event) => onKey(event, index)}
          />
        ))}
      </div>
      {areas.map((area) =>
        area.type === "dice" && onDice ? (
          <button
            key={area.player}
            type="button"
            class={
              area.player === position.turn && !position.dice && !position.offer
                ? "no-dice"
                : undefined
            }
            aria-label={`${options.names[area.player]}’s dice`}
            style={boxOf(area)}
            onClick={() => onDice(area.player)}
          />
        ) : (
          area.type === "cube" &&
          onCube && (
            <button
              key="cube"
              type="button"
              aria-label="Cube"
              style={boxOf(area)}
              onClick={onCube}
            />
          )
        ),
      )}
      {drag && (
        <span
          class="dragged"
          style={{
            left: percent(drag.x),
            top: percent(drag.y),
            background: isLight ? theme.light : theme.dark,
            borderColor: isLight ? theme.lightEdge : theme.darkEdge,
          }}
        />
      )}
    </div>
  );
}
