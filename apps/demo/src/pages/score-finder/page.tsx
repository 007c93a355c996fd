import type { Link } from "../../link/codec";
import { useForm } from "../../link/use-form";
import { PageHeading } from "../../ui/layout";
import { DEFAULTS, EXAMPLE, VIEWS } from "./fields";
import { Handicaps } from "./handicaps";
import { Scorecards } from "./scorecards";
import "./score-finder.css";

export function Page({ link }: { link: Link }) {
  const form = useForm(link, DEFAULTS, () => EXAMPLE);
  const { view } = form.values;
  return (
    <>
      <PageHeading title="Score finder" form={form} views={VIEWS} />
      {view === "handicap" ? (
        <Handicaps form={form} />
      ) : (
        <Scorecards form={form} isList={view === "list"} />
      )}
    </>
  );
}
