import { expect, test } from "vitest";
import { formatClientMessage, parseServerMessage } from "../../index";

const parse = (message) => parseServerMessage(`${JSON.stringify(message)}\r\n`);

test("is_ready gives the rules and errors that it announces", () => {
  const player = { type: "normal_dist", max_speed: 3.5, stddev_speed: 0.01, stddev_angle: 0.003 };
  const game = {
    setting: { max_end: 4, five_rock_rule: false, sheet_width: 4.3 },
    players: { team0: [{ type: "identical" }], team1: [player] },
  };
  expect(parse({ cmd: "is_ready", team: "team1", game })).toEqual({
    cmd: "is_ready",
    team: "yellow",
    game: {
      scheduledEnds: 4,
      rules: { guardStones: 4, strictHogLine: true, sheetWidth: 4.3 },
      players: {
        red: [{ speedError: 0, angleError: 0, maxSpeed: null }],
        yellow: [{ speedError: 0.01, angleError: 0.003, maxSpeed: 3.5 }],
      },
      simulator: "fcv1",
    },
  });
});

test("what an organiser has patched away takes the usual value", () => {
  expect(parse({ cmd: "is_ready", team: "team0", game: { extra: 1 } }).game).toMatchObject({
    scheduledEnds: 10,
    rules: { guardStones: 5 },
  });
});

test.each([
  [{ cmd: "dc", version: { major: 2 } }, "speaks version 2"],
  [{ cmd: "hello" }, 'cmd is "hello"'],
  [{ cmd: "update", next_team: "team0" }, "update.state is missing"],
])("%j is refused", (message, reason) => expect(() => parse(message)).toThrow(reason));

test.each([
  [{ cmd: "dc_ok", name: "A\nB" }, '{"cmd":"dc_ok","name":"A\\nB"}'],
  [{ cmd: "ready_ok" }, '{"cmd":"ready_ok","player_order":[0,1,2,3]}'],
  [{ cmd: "move", shot: "concede" }, '{"cmd":"move","move":{"type":"concede"}}'],
  [
    { cmd: "move", shot: { team: "red", speed: 3, angle: 0, turn: "cw" } },
    '{"cmd":"move","move":{"type":"shot","velocity":{"x":0,"y":3},"rotation":"cw"}}',
  ],
])("%j is one line", (message, line) => expect(formatClientMessage(message)).toBe(`${line}\n`));
