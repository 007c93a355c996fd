import type { Coords, Game } from "@games/carcassonne";
import { useLayoutEffect, useState } from "preact/hooks";
import { lastCell } from "../board/board";
import { GainMarks } from "../board/marks";
import { gainOf } from "../news";
import { Scores } from "./scores";
import { GapMarks, gapInWords, TilesLeft, useGaps } from "./tiles-left";

const EVENT_TILE_PIXELS = 60;

/** The panel's lists of points and of tiles, and what the stage shows of whatever is tapped in them. */
export function useInspection(game: Game) {
  const gaps = useGaps(game);
  const [picked, setPicked] = useState<{ game: Game; index: number | undefined }>();
  const index = picked?.game === game ? picked.index : undefined;
  const event = index === undefined ? undefined : game.events[index];
  useLayoutEffect(() => setPicked(undefined), [gaps.isOnBoard, gaps.chosen?.name]);

  const ofEvent = event && {
    highlights: { feature: event },
    subject: { cells: event.cells, closeUp: EVENT_TILE_PIXELS },
    marks: <GainMarks gains={gainOf(game, event)} />,
    line: `${game.names[event.player]} +${event.points}: ${event.reason}.`,
  };
  const { chosen } = gaps;
  const ofGaps = gaps.isOnBoard && {
    highlights: gaps.highlights,
    subject: { cells: [chosen ? ([chosen.x, chosen.y] as Coords) : lastCell(game)] },
    marks: <GapMarks gaps={gaps} />,
    line: chosen
      ? gapInWords(game, chosen)
      : "Each gap shows how many tiles to come fit it. Tap one.",
  };
  return {
    /** What takes the stage's place, if anything does. */
    scene: ofEvent ?? (ofGaps || undefined),
    end() {
      setPicked(undefined);
      gaps.setOnBoard(false);
    },
    lists: (
      <>
        <Scores game={game} shown={index} onShow={(next) => setPicked({ game, index: next })} />
        <TilesLeft game={game} gaps={gaps} />
      </>
    ),
  };
}
