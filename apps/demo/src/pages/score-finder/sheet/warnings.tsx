import { plural } from "@games/internal/numbers";
import { Fold } from "../../../ui/layout";
import { Notice } from "../../../ui/notice";

const MOST_UNFOLDED = 2;

/** A few are in sight at once. Many would push the results off a phone's screen, so they are folded. */
export function Warnings(props: { of: readonly { message: string; line?: number | undefined }[] }) {
  const notice = <Notice warnings={props.of} />;
  if (props.of.length <= MOST_UNFOLDED) return notice;
  return (
    <div class="folded-warnings">
      <Fold title={plural(props.of.length, "warning")}>{notice}</Fold>
    </div>
  );
}
