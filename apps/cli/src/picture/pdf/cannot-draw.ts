/** A renderer has used a part of SVG that the PDF writer does not know. */
export function cannotDraw(what: string): Error {
  return new Error(`a picture has ${what}, which a PDF cannot show`);
}
