// The picture of the ice that several verbs draw.
import { type IceOptions, renderHouse, renderSheet, type Stones } from "@games/curling";
import type { Command } from "commander";
import { pictureOption, widthOption, writePicture } from "../../picture/write-picture";

export interface PictureFlags {
  readonly out?: string;
  readonly width?: number;
}

export interface IceFlags extends PictureFlags {
  readonly sheet?: boolean;
  readonly labels: boolean;
}

export function addPictureOptions(command: Command, what: string): Command {
  return command.addOption(pictureOption(what)).addOption(widthOption());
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
