import type { Link } from "../../link/codec";
import { useForm } from "../../link/use-form";
import { Shell } from "../../ui/shell";
import { readChoice } from "../../work/read-field";
import { PAGE } from "./fields";
import { GameView } from "./game-view";
import { MeasureView } from "./measure-view";
import { PlayView } from "./play-view";
import { ReviewView } from "./review-view";
import { ThrowView } from "./throw-view";
import "./curling.css";

const VIEWS = {
  measure: MeasureView,
  throw: ThrowView,
  game: GameView,
  play: PlayView,
  review: ReviewView,
};

export function Page({ link }: { link: Link }) {
  const form = useForm(link, PAGE);
  const View = VIEWS[readChoice(form.values.view, VIEWS)];
  return (
    <Shell title="Curling" form={form}>
      <View form={form} />
    </Shell>
  );
}
