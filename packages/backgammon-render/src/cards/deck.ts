// A deck for Anki's text import, which reads the lines that start with # from version 2.1.54 on.
import { checkOptions, checkString, cleanText } from "@games/internal";
import { RENDER_OPTIONS, type RenderOptions } from "../render/scene";
import { renderCard } from "./render-card";
import type { Card } from "./types";

/** Options of `formatDeck`: how the cards look, and the deck's name. */
export interface DeckOptions extends RenderOptions {
  /** The deck in Anki that new cards go to. The default is `Backgammon`. */
  readonly deck?: string | undefined;
}

function quoted(field: string): string {
  return `"${field.replaceAll('"', '""')}"`;
}

/** Anki shows a field as HTML, where a picture would not shrink to a phone by itself. */
function fitted(svg: string): string {
  return svg.replace("<svg ", '<svg style="max-width:100%;height:auto" ');
}

function noteOf(card: Card, look: RenderOptions): string {
  const { front, back } = renderCard(card, look);
  const guid = `backgammon:${card.id}`;
  const tags = `backgammon::${card.position.dice ? "play" : "cube"}`;
  return [guid, fitted(front), fitted(back), tags].map(quoted).join("\t");
}

/**
 * Cards as the text of a .txt file for Anki's File, Import. The pictures are inside it. Each note's
 * guid comes from its position, so that a second import updates a card and keeps its history.
 */
export function formatDeck(cards: readonly Card[], options: DeckOptions = {}): string {
  const { deck = "Backgammon", ...look } = checkOptions(options, "options", [
    ...RENDER_OPTIONS,
    "deck",
  ]);
  const head = [
    "#separator:Tab",
    "#html:true",
    "#notetype:Basic",
    `#deck:${cleanText(checkString(deck, "deck")).trim() || "Backgammon"}`,
    "#guid column:1",
    "#tags column:4",
  ];
  const notes = cards.map((card) => noteOf(card, look));
  return `${[...head, ...notes].join("\n")}\n`;
}
