import { DownloadPicture } from "../../ui/buttons";
import { Picture } from "../../ui/picture";
import { PrintButton } from "../../ui/print-button";
import { useMedia } from "../../ui/use-media";

/** One picture in the library's two layouts. */
export type Layouts = Readonly<Record<"wide" | "tall", string>>;

export function Drawing({ layouts }: { layouts: Layouts }) {
  const isNarrow = useMedia("(width < 40rem) or ((width < 64rem) and (aspect-ratio >= 6 / 5))");
  return <Picture svg={layouts[isNarrow ? "tall" : "wide"]} class="framed drawing" />;
}

export function DrawingButtons({ name, layouts }: { name: string; layouts: Layouts }) {
  return (
    <div class="row">
      <PrintButton pages={() => [layouts.wide]}>Print</PrintButton>
      <DownloadPicture name={name} svg={() => layouts.wide} />
    </div>
  );
}
