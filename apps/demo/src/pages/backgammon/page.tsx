import type { Link } from "../../link/codec";
import { useForm } from "../../link/use-form";
import { Shell } from "../../ui/shell";
import { readChoice } from "../../work/read-field";
import { ClassicView } from "./classic-view";
import { PAGE } from "./fields";
import { MatchView } from "./match-view";
import { PositionView } from "./position-view";
import { QuizView } from "./quiz-view";
import "./backgammon.css";

const VIEWS = { position: PositionView, match: MatchView, quiz: QuizView, classic: ClassicView };

export function Page({ link }: { link: Link }) {
  const form = useForm(link, PAGE);
  const View = VIEWS[readChoice(form.values.view, VIEWS)];
  return (
    <Shell title="Backgammon" form={form}>
      <View form={form} />
    </Shell>
  );
}
