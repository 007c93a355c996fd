// Finds a CarcassonneLab link in a text: a message, a shortcut's file or the link alone.
import { InputError, show } from "@games/internal";

/** What follows the `#/` of a link. */
export interface Link {
  /** The parts between its slashes. */
  readonly route: readonly string[];
  /** The lists of its query, still escaped, and empty where it has none. */
  readonly players: string;
  readonly colors: string;
  /** The other keys of its query. */
  readonly otherKeys: readonly string[];
}

const SITE = /carcassonnelab\.com/i;
const WEB_ADDRESS = /^[<"']?https?:\/\/\S+$/i;
/** The route may be wrapped anywhere. The query ends at a blank line, a quote or a tag. */
const AFTER_SITE = /^[\n/]*#\n?\/([\w./\n-]*)(?:\?([^"<>“”]*))?/;
const COLORS = /&colors=((?:(?:red|blue|green|yellow|black|pink|gr[ae]y)(?:,|%2c)?)*)/i;
/** A link that is a value in another's query, as mail filters and chat programs pass it on. */
const FORWARDED = /^(?:%2f)?%23%2f[^\s&"<>]*/i;
/** Room for six of the longest names, in escaped letters. */
const LONGEST_LINK = 10_000;

/** A query's value. One that a browser has unescaped may hold a bare `%`, and then stays as it is. */
export function unescaped(value: string): string {
  try {
    return decodeURIComponent(value.replaceAll("+", " "));
  } catch {
    return value;
  }
}

/** A link without the escapes that what holds it has added. Its own stay. */
function unwrapped(afterSite: string): string {
  const [forwarded] = FORWARDED.exec(afterSite) ?? [];
  if (forwarded) return unescaped(forwarded);
  return afterSite
    .replaceAll("\\/", "/")
    .replaceAll("\\u0026", "&")
    .replace(/^\/?%23/, "#");
}

/** Lines without the indents and the marks that a quoted mail gives them. */
function bareLines(text: string): string {
  const lines = text.split("\n").map((line) => line.replace(/^[\s>]+/, "").trimEnd());
  return lines.join("\n").split("\n\n")[0]!;
}

/** Nothing marks the end of a link, so each value is taken only as far as it is surely one. */
function readQuery(wrapped: string): Omit<Link, "route"> {
  const query = wrapped.replaceAll("\n", "").replaceAll("&amp;", "&");
  // Names that an `&` ends may have been wrapped, or have had their spaces unescaped.
  const [, players = ""] =
    /&players=([^&=]*)&/.exec(query) ?? /[&;]players=(\S*)/.exec(wrapped) ?? [];
  const [, colors = ""] = COLORS.exec(query) ?? [];
  const otherKeys = query.split(" ")[0]!.match(/(?<=&)(?!players=|colors=)\w+(?==)/g) ?? [];
  return { players, colors, otherKeys };
}

function readLink(afterSite: string): Link | undefined {
  const text = bareLines(unwrapped(afterSite.slice(0, LONGEST_LINK)));
  const [, route, query = ""] = AFTER_SITE.exec(text) ?? [];
  if (!route) return undefined;
  return {
    route: route.replaceAll("\n", "").replace(/[./]$/, "").split("/"),
    ...readQuery(`&${query}`),
  };
}

/** The link in a text, if it names the site. A link may stand twice, as in a web page's markup. */
export function findLink(text: string): Link | undefined {
  const [, ...mentions] = text.split(SITE);
  if (mentions.length === 0) {
    if (!WEB_ADDRESS.test(text.trim())) return undefined;
    const reason = `${show(text.trim())} is a web address, and nothing is fetched; only a CarcassonneLab link holds its game, so save any other game as a file`;
    throw new InputError("not-a-record", reason);
  }
  const links = mentions.flatMap((mention) => readLink(mention) ?? []);
  const games = new Set(links.map(({ route }) => route.join("/"))).size;
  if (games === 1) return links[0];
  if (games === 0) {
    const reason =
      'this CarcassonneLab link holds no game; expected "#/" and the game after the site\'s name';
    throw new InputError("bad-link", reason);
  }
  const reason = `the input has CarcassonneLab links to ${games} games; expected one, so give its link alone`;
  throw new InputError("many-games", reason);
}
