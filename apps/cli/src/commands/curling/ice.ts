// The picture of the ice that several verbs draw.
import { type IceOptions, renderHouse, renderSheet, type Stones } from "@games/curling";
import { type Command, Option } from "commander";
import { pictureOption, writePicture } from "../../picture/write-picture";
import { integer } from "../../verb";

export interface PictureFlags {
  readonly out?: string;
  readonly width?: number;
}

export interface IceFlags extends PictureFlags {
  readonly sheet?: boolean;
  readonly labels: boolean;
}

export function addPictureOptions(command: Command, what: string): Command {
  const width = new Option("--width <pixels>", "the picture's width");
  return command
    .addOption(pictureOption(what))
    .addOption(width.argParser(integer({ min: 16, max: 20_000 })));
}

export function addIceOptions(command: Command, what: string): void {
  addPictureOptions(command, what)
    .option("--sheet", "draw the whole sheet")
    .option("--no-labels", "draw handles on the stones, not their numbers");
}

export function drawIce(
  stones: Stones,
  { sheet, labels, width }: IceFlags,
  options: IceOptions,
): string {
  return (sheet ? renderSheet : renderHouse)(stones, { labels, width, ...options });
}

export async function writeIce(
  stones: Stones,
  flags: IceFlags,
  options: IceOptions,
): Promise<void> {
  if (flags.out) await writePicture(drawIce(stones, flags, options), flags.out);
}
