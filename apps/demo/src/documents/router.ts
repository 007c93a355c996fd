// What is on the screen, and the ways from there to another page, view or document.
import type { GameEntry, PageModule } from "../games";
import { keepMarkThroughReload, markOfEntry, writeAddress } from "../link/address";
import { decodeLink, type Fields, type Link } from "../link/codec";
import { Desk } from "./desk";
import type { Doc, Summary } from "./doc";
import { Finder } from "./finder";
import { isFileField, knownView } from "./page-spec";
import { shelf } from "./shelf";

export interface Place {
  readonly game: GameEntry;
  readonly module: PageModule;
  readonly finder: Finder;
}

export type Screen =
  | (Place & { readonly desk: Desk; readonly key: number })
  | { readonly game?: undefined; readonly desk?: undefined };

interface Arrival {
  readonly doc: Doc;
  readonly view?: string | undefined;
  readonly message?: string | undefined;
  readonly damage?: Fields;
}

const DELETED = "That document has been deleted.";
const SPLIT = "Another tab had changed or deleted this, so your changes are kept as a copy.";

function faultOf({ fields = {}, damage }: Link, { spec }: Finder): string | undefined {
  if (damage.v) return damage.v;
  if (Object.keys(damage).length > 0) return "A part of the link is cut short or damaged.";
  if (fields.view !== undefined && knownView(spec, fields.view) !== fields.view) {
    return `The link asks for “${fields.view}”, which is not a view here.`;
  }
  const unknown = Object.keys(fields).filter(
    (name) => name !== "view" && !isFileField(name) && !Object.hasOwn(spec.defaults, name),
  );
  if (unknown.length === 0) return undefined;
  return `The link has a part that this page does not know: ${unknown.join(", ")}.`;
}

async function arrivalAt(link: Link, finder: Finder): Promise<Arrival> {
  const { fields, damage } = link;
  const mark = markOfEntry();
  const doc = mark && (await shelf.get(mark.id));
  if (doc) return { doc, view: mark.view };
  if (mark?.state === "stored") return { doc: await finder.latest(), message: DELETED };
  const view = knownView(finder.spec, mark?.view ?? fields?.view);
  if (mark?.state === "example") return { doc: finder.example(view, fields) };
  if (mark?.state === "empty") return { doc: finder.fresh(view) };
  if (!fields) return { doc: await finder.latest() };
  return { doc: await finder.linked(view, fields), view, damage, message: faultOf(link, finder) };
}

class Router {
  /** Undefined until the first address has been followed. */
  screen: Screen | undefined;
  /** What went wrong on the way here, apart from any one field. */
  message: string | undefined;
  isOnTheWay = false;
  onChange = () => {};

  private readonly places = new Map<string, Place>();
  private games: readonly GameEntry[] = [];
  private journey = 0;

  async start(games: readonly GameEntry[]): Promise<void> {
    this.games = games;
    keepMarkThroughReload();
    shelf.onChange = () => this.follow("same");
    shelf.onSplit = () => this.tell(SPLIT);
    addEventListener("popstate", () => this.followAddress());
    addEventListener("focus", () => this.catchUp());
    document.addEventListener("visibilitychange", () => document.hidden || this.catchUp());
    addEventListener("beforeunload", (event) => {
      if (shelf.isSaving || shelf.refused.length > 0) event.preventDefault();
    });
    await this.followAddress();
  }

  tell(message: string | undefined): void {
    this.message = message;
    this.onChange();
  }

  tellNotLoaded(): void {
    this.tell("That could not be loaded. Check the connection, then reload.");
  }

  resume({ page, id }: Summary): Promise<void> {
    return this.go(page, async (finder) => {
      const doc = await shelf.get(id);
      return doc ? { doc } : { doc: await finder.latest(), message: DELETED };
    });
  }

  async remove({ id }: Summary): Promise<void> {
    const desk = this.screen?.desk;
    const isOpen = desk?.doc.id === id;
    if (isOpen) desk.close();
    await shelf.remove(id);
    if (!isOpen) return this.onChange();
    const { page, view } = desk.doc;
    await this.go(page, async (finder) => ({ doc: await finder.latest(view), view }), "same");
  }

  async restore(files: readonly File[]): Promise<void> {
    const { only, message } = await (await import("./backup")).restore(files, this.games);
    if (only) await this.resume(only);
    else this.tell(message);
  }

  /** Goes to a document of a page. Of two journeys that overlap, only the later arrives. */
  async go(
    path: string,
    find: (finder: Finder) => Promise<Arrival>,
    entry: "same" | "new" = "new",
  ) {
    const journey = ++this.journey;
    this.isOnTheWay = true;
    this.onChange();
    try {
      const place = await this.placeOf(path);
      const arrival = await find(place.finder);
      if (journey === this.journey) this.arrive(place, arrival, entry);
    } catch (error) {
      this.isOnTheWay = false;
      this.screen ??= {};
      this.tellNotLoaded();
      console.error(error);
    }
  }

  /** Takes up what another tab has done to the open document. */
  private async catchUp(): Promise<void> {
    const { screen, journey } = this;
    if (!screen?.desk || this.isOnTheWay) return;
    const doc = await shelf.get(screen.desk.doc.id);
    if (doc === screen.desk.doc || journey !== this.journey) return;
    const { view } = screen.desk.doc;
    const find = async (finder: Finder) =>
      doc ? { doc, view } : { doc: await finder.latest(view), view, message: DELETED };
    await this.go(screen.game.path, find, "same");
  }

  private async followAddress(): Promise<void> {
    const journey = ++this.journey;
    this.isOnTheWay = true;
    const link = await decodeLink(location.hash);
    if (journey !== this.journey) return;
    if (this.games.some(({ path }) => path === link.path)) {
      return this.go(link.path, (finder) => arrivalAt(link, finder), "same");
    }
    this.screen?.desk?.close();
    this.screen = {};
    this.isOnTheWay = false;
    this.tell(link.path ? `There is no page called “${link.path}”.` : undefined);
  }

  private async placeOf(path: string): Promise<Place> {
    if (!this.places.has(path)) {
      const game = this.games.find((entry) => entry.path === path)!;
      const module = await game.load();
      this.places.set(path, { game, module, finder: new Finder(path, module.PAGE) });
    }
    return this.places.get(path)!;
  }

  private arrive(place: Place, { doc, view, message, damage }: Arrival, entry: "same" | "new") {
    const { spec } = place.finder;
    const old = this.screen?.desk;
    const isSamePlace = old?.doc === doc && (view ?? doc.view) === doc.view;
    if (view && view !== doc.view && spec.views[view]?.kind === doc.kind) {
      doc.view = view;
      shelf.save(doc, "look");
    }
    if (old?.doc !== doc) {
      old?.close();
      this.screen = {
        ...place,
        desk: new Desk(spec, doc, () => this.follow("same")),
        key: this.journey,
      };
    }
    if (damage) this.screen!.desk!.damage = damage;
    place.finder.remember(doc);
    this.message = message;
    this.isOnTheWay = false;
    this.follow(isSamePlace ? "same" : entry);
  }

  /** Shows a change, and has the address follow it. */
  private follow(entry: "same" | "new"): void {
    this.onChange();
    if (!this.screen?.desk || this.isOnTheWay) return;
    const { doc } = this.screen.desk;
    const { id, page, view, history, isExample } = doc;
    const isBare = isExample && doc.origin !== undefined;
    const mark = { id, view, state: isExample ? ("example" as const) : shelf.stateOf(doc) };
    writeAddress(page, mark, isBare ? undefined : { view, ...history.present.fields }, entry);
  }
}

export const router = new Router();
