// Older saves of JCloisterZone have other layouts, and are named for what they are.
import { InputError } from "@games/internal";
import type { Loose } from "./imported";

const XML_ROOT = /^\s*(?:<\?xml[^<]*)?<game\s[^>]*?app-version="([^"]*)"/;
const XML_SAMPLE = 500;

function tooOld(version: string): InputError {
  const reason = `this is a save of JCloisterZone ${version}; only those of version 5.7 or later can be read`;
  return new InputError("old-save", reason, { field: "appVersion" });
}

/** A version's number. A build from source has a word in its place. */
const numberOf = (version: unknown) =>
  typeof version === "string" ? /^\d{1,3}\.\d{1,3}(\.\d{1,3})?/.exec(version)?.[0] : undefined;

/** Saves before version 4 are XML. */
export function refuseXmlSave(text: string): void {
  const root = XML_ROOT.exec(text.slice(0, XML_SAMPLE));
  if (root) throw tooOld(numberOf(root[1]) ?? "3 or earlier");
}

export function refuseOldSave({ appVersion, slots }: Loose): void {
  const version = numberOf(appVersion);
  if (version !== undefined && /^([0-4]|5\.[0-6])(\.|$)/.test(version)) throw tooOld(version);
  if (version === undefined && slots !== undefined) throw tooOld("4");
}
