import { testSeed } from "@games/internal/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { errorOf, gameAfter, moveOf, randomRecord, recordOf, withSets } from "../../test/helpers";
import { toArenaArchive, toArenaLog, toArenaTurn, toCloisterSave } from "../../test/other-formats";
import { InputError, parseGame, parseRecord, playRandomGame } from "..";

const read = (json) => parseGame(JSON.stringify(json));
const codesOf = (json) => read(json).warnings.map(({ code }) => code);

const ann = { player_id: "11", player_name: "Ann" };
const bo = { player_id: 22, player_name: "Bo" };
const NOTICES = [
  ["deck_size", { deck_size: "70" }],
  ["playTile", { ...ann, type: "11", x: "0", y: "-1", ori: "3" }],
  ["playPartisan", { ...ann, x: "0", y: "-1", pos: "1", ptype: "normal", portal: 0 }],
  ["winPoints", { player_id: 11, points: 4, score: "4" }],
  ["cantPlay", { tile_id: "68" }],
  ["playTile", { ...bo, type: 16, x: 1, y: 0, ori: 4 }],
  ["playPartisan", { ...bo, x: 1, y: 0, pos: 3, ptype: "normal" }],
  ["gameStateChange", { id: 2, args: { tile_type: "19" } }],
];
const logWith = (at, changes) =>
  toArenaLog(...NOTICES.with(at, [NOTICES[at][0], { ...NOTICES[at][1], ...changes }]));

describe("a Board Game Arena log", () => {
  const log = toArenaLog(...NOTICES);
  const record = recordOf(["E 0 1 2 C2", "C", "U 1 0 0 F3"], {
    names: ["Ann", "Bo"],
    tileInHand: "X",
  });
  const endingWith = (...result) =>
    toArenaLog(...NOTICES, ["gameStateChange", { args: { result } }]);

  test("gives its placements, meeples, discards, names and the tile in hand", () => {
    expect(parseRecord(JSON.stringify(log))).toEqual(record);
    expect(codesOf(log)).toEqual([]);
  });

  test("may give a discard before the meeple and the points of the move before it", () => {
    const reordered = toArenaLog(...[0, 1, 4, 2, 3, 5, 6, 7].map((at) => NOTICES[at]));
    expect(parseRecord(JSON.stringify(reordered))).toEqual(record);
  });

  test("may come from the archive, with args in lists and a discard that was picked first", () => {
    const notices = NOTICES.toSpliced(4, 0, ["pickTile", { id: "68", type: "22" }], ["note", {}]);
    const archive = toArenaArchive(toArenaLog(...notices.map(([type, args]) => [type, [args]])));
    expect(read(archive)).toMatchObject({ record, warnings: [] });
  });

  test.each([
    [
      [
        { id: 22, name: "Bo" },
        { id: "11", name: "Ann" },
      ],
    ],
    [{ 22: { name: "Bo" }, 11: { name: "Ann" } }],
  ])("takes from the archive's players one who had no turn, and not the order (%#)", (players) => {
    const archive = toArenaArchive(toArenaLog(NOTICES[1]), players);
    expect(read(archive).game.names).toEqual(["Ann", "Bo"]);
  });

  test("may be pasted with the script around it", () => {
    expect(parseRecord(` g_gamelogs = ${JSON.stringify(log)};\r\n`)).toEqual(record);
  });

  test.each([
    ["its packets alone", log.data.data],
    ["its packets by number", { ...log.data.data }],
    ["its packets straight under data", { status: 1, data: log.data.data }],
    ["the data of a replay page", log.data],
    ["the data of the archive", toArenaArchive(log).data],
  ])("may be saved as %s", (_, json) => {
    expect(read(json)).toMatchObject({ record, warnings: [] });
  });

  describe("in the page of its replay", () => {
    const pageWith = (script) =>
      `<!DOCTYPE html>\n<script>var g_gamelogs = {};\n${script}\nif (g_gamelogs) { go("move_id"); }</script>`;

    test("is found there, whatever its texts hold", () => {
      const json = JSON.stringify(logWith(0, { note: '"}]};\\' }));
      expect(parseRecord(pageWith(`globalThis.g_gamelogs = ${json}\n;`))).toEqual(record);
    });

    test("is not chosen over a second one", () => {
      const script = `g_gamelogs = ${JSON.stringify(log)};`;
      expect(errorOf(() => parseRecord(pageWith(script + script))).code).toBe("many-games");
    });

    test("has a fault named by the page's line", () => {
      const error = errorOf(() => parseRecord(pageWith('g_gamelogs = {"status": one};')));
      expect(error).toMatchObject({ code: "bad-json", line: 3 });
    });

    test.each([pageWith(""), "<html><body>Game result"])("is told to be missing (%#)", (page) => {
      expect(errorOf(() => parseRecord(page)).message).toContain("this web page holds no game");
    });
  });

  test("says at which move its own scores differ", () => {
    const differing = logWith(3, { score: "2" });
    const message = "after this move the log has Ann 2, Bo 0, but the rules give Ann 4, Bo 0";
    expect(read(differing).warnings).toEqual([{ code: "scores-differ", move: 1, message }]);
    expect(errorOf(() => parseRecord(JSON.stringify(differing))).message).toBe(
      `move 1: ${message}`,
    );
  });

  test("says when its result differs after the final scoring", () => {
    const { record: whole } = playRandomGame({ seed: 1, record: true });
    const result = [0, 1].map((seat) => ({ player: seat + 1, score: seat }));
    // With no meeples, both score nothing.
    const notices = whole.moves.map((move, at) => [
      "playTile",
      { player_id: (at % 2) + 1, ...toArenaTurn(move) },
    ]);
    const { warnings } = read(toArenaLog(...notices, ["gameStateChange", { args: { result } }]));
    expect(warnings).toMatchObject([
      {
        move: 71,
        message: expect.stringMatching(/final scoring .* Player 2 1, but .* Player 2 0$/),
      },
    ]);
  });

  describe("that stops early", () => {
    const first = { player: "11", name: "Ann", score: "4" };
    const second = { player: "22", name: "Bo", score: 0 };

    test.each([
      endingWith({ ...first, concede: 1 }, second),
      toArenaLog(...NOTICES, ["playerConcedeGame", ann]),
      toArenaLog(...NOTICES, ["playerConcedeGame", { player_name: "Ann" }]),
    ])("has the resignation of the player who conceded, even in the lead (%#)", (json) => {
      const { record: conceded, game, warnings } = read(json);
      expect(conceded).toEqual({ ...record, resignations: [{ player: 0, afterMove: 3 }] });
      expect([game.winners, game.toRecord().deck]).toEqual([[1], undefined]);
      const message = "the log says that Ann conceded with 68 tiles left";
      expect(warnings).toEqual([{ code: "conceded", message }]);
    });

    test("is unfinished if it does not say who conceded", () => {
      for (const concede of [0, 1]) {
        const json = endingWith({ ...first, concede }, { ...second, concede });
        expect([read(json).record, codesOf(json)]).toEqual([record, ["ended-early"]]);
      }
    });
  });

  test("seats a player who has had no turn", () => {
    const clocks = ["gameStateChange", { reflexion: { total: { 22: 1, 11: 1, 33: 1 } } }];
    expect(read(toArenaLog(clocks, ...NOTICES)).game.names).toEqual(["Ann", "Bo", "Player 3"]);
  });

  test.each([
    [logWith(2, { ptype: "big" }), "played with Inns & Cathedrals, which is not supported"],
    [logWith(2, { ptype: "pig" }), "Traders & Builders"],
    [logWith(2, { portal: 1 }), "The Princess & the Dragon"],
    [logWith(1, { type: 31 }), "an expansion's tile (type 31)"],
    [logWith(0, { deck_size: 82 }), "an expansion"],
    [
      logWith(1, { ori: "5" }),
      "data.data[1].data[0].args.ori is 5; expected a whole number from 1 to 4",
    ],
    [logWith(6, { pos: 2 }), "is no position on tile U"],
    [logWith(6, { x: 2 }), "elsewhere than on a tile that was just laid"],
    [logWith(5, { ori: 1 }), "move 3: U does not fit"],
    [logWith(3, { player_id: 5 }), "is no player"],
    [toArenaLog(["diceRolled", {}]), "expected a game of Carcassonne"],
    [{ status: 1, data: null }, "data is null"],
    [{ status: "0", error: "No such table", code: 100 }, 'refusal to give a log ("No such table")'],
    [{ status: 0, data: { error: "Sign in" } }, 'refusal to give a log ("Sign in")'],
    [toArenaArchive(logWith(1, { ori: 5 })), "data.logs[1].data[0].args.ori is 5"],
    [logWith(1, { ori: 5 }).data.data, "[1].data[0].args.ori is 5"],
  ])("is refused with a reason (%#)", (json, message) => {
    expect(errorOf(() => read(json)).message).toContain(message);
  });

  test("may be larger than a record, up to its own limits", () => {
    const text = JSON.stringify(log);
    expect(parseRecord(text.padEnd(5e6))).toEqual(record);
    expect(errorOf(() => parseRecord(text.padEnd(5e6 + 1))).code).toBe("too-large");
    expect(errorOf(() => parseRecord(text + "[".repeat(100_000))).code).toBe("too-large");
  });
});

describe("a JCloisterZone save", () => {
  const short = recordOf(["Eg 0 1 2 G abbot", "U 1 0 0 F3", "V 2 0 0 recall"], withSets("abbot"));
  const save = toCloisterSave(short);
  const withSetup = (key, changes) => ({
    ...save,
    setup: { ...save.setup, [key]: { ...save.setup[key], ...changes } },
  });
  const withPayload = (at, changes) => ({
    ...save,
    replay: save.replay.with(at, {
      ...save.replay[at],
      payload: { ...save.replay[at].payload, ...changes },
    }),
  });

  test.each([0, 1, 6, 15].map((mix) => testSeed(0) * 16 + mix))(
    "gives the scores of random game %i",
    (seed) => {
      const { record, scores } = randomRecord(seed, {
        // That program keeps the usual start tile in the deck of The River.
        riverStartTile: "kept",
        farmers: seed % 4 !== 2,
        twoTileCity: seed % 2 ? 2 : 4,
      });
      const { game } = read(toCloisterSave(record));
      expect([game.isOver, game.scores, game.sets]).toEqual([true, scores, record.sets]);
    },
  );

  test.each([
    ["R", 2, "City", "_N", "C1"],
    ["N", 2, "City", "SE", "C1"],
    ["E", 2, "Field", "WL.WR.NL.NR.EL.ER", "F0"],
  ])("names a part of %s by its lowest side or half", (tile, rotation, feature, location, spot) => {
    const json = toCloisterSave(recordOf([`${tile} 0 1 ${rotation} ${spot}`]));
    json.replay[1].payload.pointer = { position: [0, -1], feature, location };
    expect(read(json).game.figures).toMatchObject([{ spot }]);
  });

  test("gets back a discard once every other tile is placed, and not before", () => {
    const { record, scores } = playRandomGame({
      seed: 0,
      from: gameAfter(["E 0 1 2", "C"]),
      record: true,
    });
    const { game, warnings } = read(toCloisterSave(record));
    expect([game.moves, game.scores]).toEqual([record.moves, scores]);
    expect(warnings).toMatchObject([{ code: "inferred-discard", move: 2 }]);
    const early = read(toCloisterSave({ ...record, moves: record.moves.slice(0, 30) }));
    expect([early.record.moves.length, early.warnings]).toEqual([29, []]);
  });

  test("that stops in mid-move has the tile back in hand, unless the choice was made", () => {
    const cut = (messages) => read({ ...save, replay: save.replay.slice(0, messages) });
    expect(cut(4)).toMatchObject({
      record: { moves: [{}], tileInHand: "U" },
      warnings: [{ code: "half-move" }],
    });
    expect(cut(5)).toMatchObject({ record: { moves: short.moves.slice(0, 2) }, warnings: [] });
  });

  test("with gardens but no abbot is a game of plain tiles", () => {
    const json = toCloisterSave(recordOf(["Eg 0 1 2"], withSets("abbot")));
    json.setup.elements.abbot = 0;
    expect(read(json).record).toMatchObject({ sets: ["base"], moves: [moveOf("E 0 1 2")] });
  });

  test("warns of a rule that it does not know, and of a figure that nobody had", () => {
    expect(codesOf(withSetup("rules", { "dragon-move": "after" }))).toEqual(["unknown-rule"]);
    const json = toCloisterSave(recordOf([], withSets("traders-builders")));
    json.setup.elements.pig = 0;
    expect(codesOf(json)).toEqual(["unused-figure"]);
  });

  test.each([
    ['the expansion "princess-and-dragon"', withSetup("sets", { "princess-and-dragon": 1 })],
    ['the expansion "river/2"', withSetup("sets", { "river/2": 1 })],
    ['2 copies of "basic"', withSetup("sets", { "basic:2": 2 })],
    ['the element "wagon"', withSetup("elements", { wagon: 1 })],
    ['9 of "small-follower"', withSetup("elements", { "small-follower": 9 })],
    ["another start", { ...save, setup: { ...save.setup, start: [{ tile: "BA/L" }] } }],
    ["only a setup", { ...save, replay: undefined }],
    ['the tile "constructor"', withPayload(0, { tileId: "constructor" })],
    ["move 2: U does not fit", withPayload(3, { rotation: "R90" })],
    [
      'replay[0].type is "DEPLOY_MEEPLE"; expected PLACE_TILE',
      { ...save, replay: save.replay.slice(1) },
    ],
    [
      "no part of a tile",
      withPayload(4, { pointer: { position: [1, 0], feature: "Road", location: "up" } }),
    ],
    ["limit of 1 MB", { ...save, name: " ".repeat(1e6) }],
  ])("is refused with: %s", (message, json) => {
    expect(errorOf(() => read(json)).message).toContain(message);
  });

  test("and a log, with any value changed to any other, gives a game or an InputError", () => {
    const pathsIn = (value) =>
      typeof value === "object" && value !== null
        ? Object.keys(value).flatMap((key) => [
            [key],
            ...pathsIn(value[key]).map((rest) => [key, ...rest]),
          ])
        : [];
    const result = [
      "gameStateChange",
      { args: { result: [{ player: 11, score: 4, concede: 0 }] }, reflexion: { total: { 11: 1 } } },
    ];
    const log = toArenaLog(...NOTICES, result);
    const places = [save, log, toArenaArchive(log, [{ id: 11, name: "Ann" }])].flatMap((json) =>
      pathsIn(json).map((path) => [json, path]),
    );
    const values = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.integer({ min: -2, max: 80 }),
      fc.constantFrom(undefined, { toString: 1 }),
    );
    const attempt = ([json, path], value) => {
      const copy = structuredClone(json);
      path.slice(0, -1).reduce((holder, key) => holder[key], copy)[path.at(-1)] = value;
      try {
        expect(JSON.stringify(read(copy).warnings)).not.toMatch(/NaN|undefined/);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    };
    fc.assert(fc.property(fc.constantFrom(...places), values, attempt), {
      seed: testSeed(1),
      numRuns: 2000,
    });
  });
});
