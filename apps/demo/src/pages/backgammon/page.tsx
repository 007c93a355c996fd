import type { Link } from "../../link/codec";
import { useForm } from "../../link/use-form";
import { Segments } from "../../ui/fields";
import { PageHeading } from "../../ui/layout";
import { readChoice } from "../../work/read-field";
import { ClassicView } from "./classic-view";
import { DEFAULTS, EXAMPLE } from "./fields";
import { MatchView } from "./match-view";
import { PositionView } from "./position-view";
import "./backgammon.css";

const VIEW_NAMES = { position: "Position", match: "Match", classic: "Classic board" };
const VIEWS = { position: PositionView, match: MatchView, classic: ClassicView };

export function Page({ link }: { link: Link }) {
  const form = useForm(link, DEFAULTS, () => EXAMPLE);
  const View = VIEWS[readChoice(form.values.view, VIEWS)];
  return (
    <>
      <PageHeading title="Backgammon" form={form}>
        <Segments tabs label="View" options={VIEW_NAMES} {...form.bind("view")} />
      </PageHeading>
      <View form={form} />
    </>
  );
}
