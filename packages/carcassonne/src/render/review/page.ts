// What the pictures of a review share.
import { checkOptions, checkWidth, palette, svgDocument, tag } from "@games/internal";

export const PAGE = { width: 1200, margin: 28 };

/** How a picture of a review is drawn. */
export interface RenderReviewOptions {
  /** In pixels; 1,200 by default. */
  readonly width?: number | undefined;
}

export const inkAt = (size: number) => ({ fill: palette.ink, "font-size": size });
export const boldAt = (size: number) => ({ ...inkAt(size), "font-weight": "bold" });
export const mutedAt = (size: number) => ({ fill: palette.muted, "font-size": size });

export function drawPage(
  page: { readonly height: number; readonly title: string; readonly description: string },
  options: RenderReviewOptions,
  ...body: string[]
): string {
  const { width = PAGE.width } = checkOptions(options, "options", ["width"]);
  const { height } = page;
  return svgDocument(
    {
      ...page,
      width: checkWidth(width),
      height: Math.max(1, Math.round((width * height) / PAGE.width)),
      viewBox: [0, 0, PAGE.width, height],
    },
    tag("rect", { width: PAGE.width, height, fill: palette.paper }),
    ...body,
  );
}
