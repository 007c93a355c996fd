import type { Link } from "../../link/codec";
import { useForm } from "../../link/use-form";
import { Segments } from "../../ui/fields";
import { PageHeading } from "../../ui/layout";
import { DEFAULTS, EXAMPLE } from "./fields";
import { Handicaps } from "./handicaps";
import { Scorecards } from "./scorecards";
import "./score-finder.css";

const VIEWS = { likely: "Likely cards", list: "Every card", handicap: "Handicap" };

export function Page({ link }: { link: Link }) {
  const form = useForm(link, DEFAULTS, () => EXAMPLE);
  const { view } = form.values;
  return (
    <>
      <PageHeading title="Score finder" form={form}>
        <Segments tabs label="View" options={VIEWS} {...form.bind("view")} />
      </PageHeading>
      {view === "handicap" ? (
        <Handicaps form={form} />
      ) : (
        <Scorecards form={form} isList={view === "list"} />
      )}
    </>
  );
}
