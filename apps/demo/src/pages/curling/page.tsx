import type { Link } from "../../link/codec";
import { useForm } from "../../link/use-form";
import { Segments } from "../../ui/fields";
import { PageHeading } from "../../ui/layout";
import { readChoice } from "../../work/read-field";
import { DEFAULTS, EXAMPLE } from "./fields";
import { GameView } from "./game-view";
import { MeasureView } from "./measure-view";
import { ThrowView } from "./throw-view";
import { useStones } from "./use-stones";
import "./curling.css";

const VIEW_NAMES = { measure: "Score an end", throw: "Throw", game: "Keep a game" };
const VIEWS = { measure: MeasureView, throw: ThrowView, game: GameView };

export function Page({ link }: { link: Link }) {
  const form = useForm(link, DEFAULTS, () => EXAMPLE);
  const store = useStones(form);
  const View = VIEWS[readChoice(form.values.view, VIEWS)];
  return (
    <>
      <PageHeading title="Curling" form={form}>
        <Segments tabs label="View" options={VIEW_NAMES} {...form.bind("view")} />
      </PageHeading>
      <View form={form} store={store} />
    </>
  );
}
