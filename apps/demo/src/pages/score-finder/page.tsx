import { useRef } from "preact/hooks";
import type { Link } from "../../link/codec";
import { useForm } from "../../link/use-form";
import { Shell } from "../../ui/shell";
import { readChoice } from "../../work/read-field";
import { PAGE } from "./fields";
import { Handicaps } from "./handicaps";
import { Scorecards } from "./scorecards";
import { SheetView } from "./sheet-view";
import { HANDICAP_ROUNDS } from "./targets";
import "./score-finder.css";

const VIEWS = { likely: Scorecards, list: Scorecards, handicap: Handicaps, sheet: SheetView };

export function Page({ link }: { link: Link }) {
  const form = useForm(link, PAGE);
  const View = VIEWS[readChoice(form.values.view, VIEWS)];

  // Each result is taken along once, so that what is then typed there is not lost on a way back.
  const carried = useRef("");
  function carryResult(view: string) {
    const { round, score } = form.values;
    const isNew = carried.current !== `${round} ${score}`;
    if (view !== "handicap" || !isNew || !Object.hasOwn(HANDICAP_ROUNDS, round)) return undefined;
    carried.current = `${round} ${score}`;
    return { handicapRound: round, handicapScore: score };
  }

  return (
    <Shell title="Score finder" form={form} onEnter={carryResult}>
      <View form={form} />
    </Shell>
  );
}
