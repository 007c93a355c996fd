import type { Link } from "../../link/codec";
import { useForm } from "../../link/use-form";
import { PageHeading } from "../../ui/layout";
import { readChoice } from "../../work/read-field";
import { DEFAULTS, EXAMPLE, VIEWS } from "./fields";
import { GameView } from "./game-view";
import { MeasureView } from "./measure-view";
import { ThrowView } from "./throw-view";
import { useStones } from "./use-stones";
import "./curling.css";

const COMPONENTS = { measure: MeasureView, throw: ThrowView, game: GameView };

export function Page({ link }: { link: Link }) {
  const form = useForm(link, DEFAULTS, () => EXAMPLE);
  const store = useStones(form);
  const View = COMPONENTS[readChoice(form.values.view, VIEWS)];
  return (
    <>
      <PageHeading title="Curling" form={form} views={VIEWS} />
      <View form={form} store={store} />
    </>
  );
}
