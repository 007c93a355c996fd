import type { Link } from "../../link/codec";
import { useForm } from "../../link/use-form";
import { PageHeading } from "../../ui/layout";
import { readChoice } from "../../work/read-field";
import { ClassicView } from "./classic-view";
import { DEFAULTS, EXAMPLE, VIEWS } from "./fields";
import { MatchView } from "./match-view";
import { PositionView } from "./position-view";
import "./backgammon.css";

const COMPONENTS = { position: PositionView, match: MatchView, classic: ClassicView };

export function Page({ link }: { link: Link }) {
  const form = useForm(link, DEFAULTS, () => EXAMPLE);
  const View = COMPONENTS[readChoice(form.values.view, VIEWS)];
  return (
    <>
      <PageHeading title="Backgammon" form={form} views={VIEWS} />
      <View form={form} />
    </>
  );
}
