// The table and JSON readers have entry points of their own, since each brings a dependency.
export {
  checkArray,
  checkBoolean,
  checkFunction,
  checkInteger,
  checkNumber,
  checkObject,
  checkOneOf,
  checkOptions,
  checkString,
} from "./checks";
export { decodeText, readText, refuseCrowded, type TextInput, tooLarge } from "./decode";
export { InputError, type Place, type Warning } from "./input-error";
export { parseNumber } from "./number";
export { palette } from "./palette";
export { Random } from "./random";
export { show } from "./show";
export {
  type Attributes,
  checkColor,
  checkWidth,
  contentId,
  escapeXml,
  formatNumber,
  PICTURE_WIDTHS,
  type Picture,
  svgDocument,
  tag,
  textTag,
} from "./svg";
export { cleanName, cleanText, plural } from "./text";
export { fitText, textWidth } from "./text-width";
