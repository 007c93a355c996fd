import { testSeed } from "@games/internal/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { errorOf, gameAfter, recordOf } from "../../test/helpers";
import { toArenaTurn, toLabLink } from "../../test/other-formats";
import { Game, InputError, parseGame, parseRecord, playRandomGame } from "..";

const SITE = "https://www.carcassonnelab.com/#/";
const NAMES = ["Ann Ash", "Bob Birch"];
// Worked by hand: D E C U are the digits 14 10 21 15, which make 199,815, or 48 50 7 in base 64.
const ROUTE = "0/0.1/wyH/12b12143";
const QUERY = "?players=Ann%20Ash,Bob%20Birch&colors=red,blue";
const LINK = SITE + ROUTE + QUERY;
const RECORD = recordOf(["E 0 1 2 C2", "C", "U 1 0 0 F3"], { names: NAMES });

const codesOf = (text) => parseGame(text).warnings.map(({ code }) => code);
const linkOf = (moves, names = NAMES) => toLabLink(moves.map(toArenaTurn), names);
const bare = (moves) => moves.map(({ spot, ...move }) => move);
const wholeGame = (from) => bare(playRandomGame({ seed: 0, from, record: true }).record.moves);

describe("a CarcassonneLab link", () => {
  test("gives its placements, meeples, discards and names, and no tile that it lacks", () => {
    const { record, game, warnings } = parseGame(LINK);
    expect([record, game.scores, game.tileInHand]).toEqual([RECORD, [4, 0], undefined]);
    expect(warnings).toMatchObject([
      { code: "ended-early", message: expect.stringContaining("68 tiles left") },
    ]);
  });

  test("gives back any game of two to five players, stopped anywhere", () => {
    const roundTrip = (seed, players, length) => {
      const moves = wholeGame(new Game({ seed, players })).slice(0, length);
      const names = [..."abcde"].slice(0, players);
      const { record } = parseGame(linkOf(moves, names));
      expect([record.moves.slice(0, length), record.names]).toEqual([moves, names]);
    };
    const lengths = fc.oneof(fc.constant(71), fc.nat(71));
    fc.assert(fc.property(fc.nat(), fc.integer({ min: 2, max: 5 }), lengths, roundTrip), {
      seed: testSeed(1),
      numRuns: 40,
    });
  });

  test("may draw T, whose digit is 0", () => {
    expect(parseRecord(`${SITE}0/0/FQ/12b0${QUERY}`).moves).toEqual(recordOf(["T 0 1 2"]).moves);
  });

  test("that leaves out a discard gets it back, with a warning", () => {
    const moves = wholeGame(gameAfter(["E 0 1 2", "C"]));
    expect(codesOf(linkOf(moves))).toEqual([]);
    const { game, warnings } = parseGame(linkOf(moves.filter(({ tile }) => tile)));
    expect([game.moves, game.isOver]).toEqual([moves, true]);
    expect(warnings).toMatchObject([{ code: "inferred-discard", move: 2 }]);
  });

  test("with more tiles than moves has the next in hand, or the whole deck", () => {
    expect(parseRecord(LINK.replace("2143", ""))).toMatchObject({
      moves: [{}, {}],
      tileInHand: "U",
    });
    const moves = wholeGame(new Game({ seed: 1 }));
    const link = linkOf(moves).replace(/\w{8}\?/, "?");
    expect(parseRecord(link).deck).toEqual(moves.slice(-2).map(({ tile }) => tile));
  });

  test.each([
    ` \r\n${LINK}\r\n`,
    `"${LINK}"`,
    `'${LINK}'`,
    `“${LINK}”`,
    `<${LINK}>`,
    `Round 2: ${LINK}, and thanks, all.`,
    `${LINK}\nThanks,\nAnn`,
    `[our game](${LINK})`,
    JSON.stringify({ round: 2, replay: LINK }),
    `round,replay\n2,"${LINK}"\n`,
    `[${LINK}](${LINK})`,
    `<a href="${LINK.replace("&", "&amp;")}">CarcassonneLab.com</a>`,
    `[InternetShortcut]\r\nURL=${LINK}\r\nIDList=\r\nIconFile=https://www.carcassonnelab.com/a.ico\r\n`,
    `https://example.com/?url=${encodeURIComponent(LINK)}&data=05%7C01 was our game`,
    `{"replay":"${LINK.replaceAll("/", "\\/").replace("&", "\\u0026")}"}`,
    LINK.replace("#", "%23"),
    LINK.replace("https://www.", ""),
    LINK.replace("?", "/?"),
    LINK.replaceAll("%20", " "),
    LINK.replaceAll("%20", "+").replaceAll(",", "%2C"),
    LINK.replace("&colors=red,blue", "\nIDList="),
    `${SITE}${ROUTE}?colors=red,blue&players=Ann%20Ash,Bob%20Birch and so on`,
  ])("is found in %j", (text) => {
    expect(parseGame(text)).toMatchObject({ record: RECORD, warnings: [{}] });
  });

  test("may be wrapped anywhere after the site's name, even in a quoted mail", () => {
    for (let at = SITE.length - 3; at < LINK.length; at++) {
      const wrapped = `> ${LINK.slice(0, at)} \r\n> ${LINK.slice(at)}\r\n>\r\n> Ann`;
      expect(parseRecord(wrapped), wrapped).toEqual(RECORD);
    }
  });

  test.each([
    ["Ash%2C%20Ann,%E5%B1%B1%E7%94%B0", ["Ash, Ann", "山田"]],
    ["Åsa,100%", ["Åsa", "100%"]],
    ["A%26B%2B,O'Neil(2)", ["A&B+", "O'Neil(2)"]],
    [",%1B%5B2JBo", ["Player 1", "[2JBo"]],
  ])("reads the names %s", (players, names) => {
    expect(parseRecord(`${SITE}${ROUTE}?players=${players}&colors=red,blue`).names).toEqual(names);
  });

  test("counts its players by their colours if it has no names, or says that it assumed two", () => {
    expect(parseRecord(`${SITE}${ROUTE}?colors=red,blue,green`).players).toBe(3);
    expect(codesOf(SITE + ROUTE)).toContain("players-assumed");
    expect(codesOf(`${SITE}${ROUTE}?players=Ann`)).toContain("players-assumed");
  });

  test.each([`${LINK}&move=2`, `${SITE}${ROUTE}/2${QUERY}`])(
    "tells what it leaves unread in %s",
    (link) => {
      expect(parseGame(link)).toMatchObject({
        record: RECORD,
        warnings: [{ code: "link-part-unread" }, {}],
      });
    },
  );

  test.each([
    ["0/0/Fg/34L5", "move 1: this CarcassonneLab link is no legal game: V has no position 5"],
    ["0/0.1/wyH/12b12113", "move 3: this CarcassonneLab link is no legal game: U does not fit"],
    [
      "0/0.0/wyH/12b02140",
      "move 1: this CarcassonneLab link is no legal game: E cannot be discarded",
    ],
    ["0/0.1/wyH/12b12I43", 'move 3: this CarcassonneLab link has "2I43", which is no placement'],
    ["0/0.1/wyH/12b12153", "which is no placement"],
    ["0/0.1/wyH/12b121", "stops in the middle of a move"],
    ["0/0.1.1/wyH/12b12143", "has 3 tiles for 4 moves"],
    ["0/1/wyH/12b12143", 'has "1" for its discards'],
    ["0/0/yH/12b1", "does not begin with the start tile"],
    [`0/0/${"w".repeat(57)}/12b1`, "more than the base game's 72 tiles"],
    ["0/0", "for its tiles"],
    ["1/0/wyH/12b1", 'begins with "1"'],
  ])("with the route %s is refused", (route, message) => {
    expect(errorOf(() => parseGame(SITE + route + QUERY)).message).toContain(message);
  });

  test.each([
    [`${SITE}0/0.1/wyH/12b1`, "is cut short"],
    [LINK.replace("Ann%20Ash", "Ash,Ann"), "3 names for 2 colours"],
    [`${SITE}${ROUTE}?players=a,b,c,d,e,f,g`, "players is 7"],
    ["https://www.carcassonnelab.com/", "holds no game"],
    [`${LINK}\n${SITE}0/0/FQ/12b0${QUERY}\n${LINK}`, "links to 2 games"],
    ["https://example.com/table?table=1", "nothing is fetched"],
    [LINK.padEnd(1e6 + 1), "limit of 1 MB"],
  ])("is refused with its cause (%#)", (text, message) => {
    expect(errorOf(() => parseGame(text)).message).toContain(message);
  });

  test("among a record's names is only a name", () => {
    const record = recordOf([], { names: [SITE + ROUTE, "Bob Birch"] });
    expect(parseRecord(JSON.stringify(record))).toEqual(record);
  });

  test("with any stretch replaced by any text gives a game or an InputError", () => {
    const attempt = (at, length, text) => {
      try {
        const { warnings } = parseGame(LINK.slice(0, at) + text + LINK.slice(at + length));
        expect(JSON.stringify(warnings)).not.toMatch(/NaN|undefined/);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    };
    fc.assert(fc.property(fc.nat(LINK.length), fc.nat(5), fc.string({ maxLength: 3 }), attempt), {
      seed: testSeed(2),
      numRuns: 2000,
    });
  });
});
