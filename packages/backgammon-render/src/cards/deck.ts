// A deck for Anki's text import, which makes the decks that a column names from version 2.1.55 on.
import { checkOptions, checkString, cleanText } from "@games/internal";
import { RENDER_OPTIONS, type RenderOptions } from "../render/scene";
import { renderCard } from "./render-card";
import type { Card } from "./types";

/** Options of `formatDeck`: how the cards look, and the deck's name. */
export interface DeckOptions extends RenderOptions {
  /** The deck in Anki whose subdecks `Plays` and `Cube` get the new cards. The default is `Backgammon`. */
  readonly deck?: string | undefined;
}

function quoted(field: string): string {
  return `"${field.replaceAll('"', '""')}"`;
}

/**
 * Anki shows a field as HTML, where a picture would not shrink to a phone by itself. It also takes
 * `[sound:…]`, `[latex]`, `\(…\)` and `{{c1::…}}` in a user's words for markup of its own.
 */
function fieldOf(svg: string): string {
  return svg
    .replace("<svg ", '<svg style="max-width:100%;height:auto" ')
    .replace(/[[\\{]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function noteOf(card: Card, deck: string, look: RenderOptions): string {
  const { front, back } = renderCard(card, look);
  const guid = `backgammon:${card.id}`;
  const subdeck = `${deck}::${card.position.dice ? "Plays" : "Cube"}`;
  return [guid, fieldOf(front), fieldOf(back), subdeck].map(quoted).join("\t");
}

/**
 * Cards as the text of a .txt file for Anki's File, Import. The pictures are inside it. Each note's
 * guid comes from its position, so that a second import updates a card and keeps its history.
 *
 * @param cards Those that `makeCards` gives, in the deck's order.
 * @param options The deck's name, and the look of its pictures.
 */
export function formatDeck(cards: readonly Card[], options: DeckOptions = {}): string {
  const { deck = "Backgammon", ...look } = checkOptions(options, "options", [
    ...RENDER_OPTIONS,
    "deck",
  ]);
  const name = cleanText(checkString(deck, "deck")).trim() || "Backgammon";
  const head = [
    "#separator:Tab",
    "#html:true",
    "#notetype:Basic",
    `#deck:${name}`,
    "#guid column:1",
    "#deck column:4",
    // These are added to a note's tags, where a column of them would replace the user's own.
    "#tags:backgammon",
  ];
  const notes = cards.map((card) => noteOf(card, name, look));
  return `${[...head, ...notes].join("\n")}\n`;
}
