// A small stand-in for a Digital Curling 3 server, on loopback. Its own team draws to the button.
import { once } from "node:events";
import { createServer } from "node:net";
import { createInterface } from "node:readline";
import {
  aim,
  parseShot,
  parseStones,
  startEnd,
  throwStone,
  toDigitalCurlingShot,
  toDigitalCurlingState,
} from "@games/curling";

const THEIRS = { red: "team0", yellow: "team1" };

async function playGame(
  socket,
  { seconds, maxSpeed = 4, hangUpAfter = Infinity, silentAfter = Infinity },
  record,
) {
  const lines = createInterface({ input: socket })[Symbol.asyncIterator]();
  // In two pieces, as a network may deliver it.
  const send = (message) => {
    const line = `${JSON.stringify(message)}\n`;
    socket.write(line.slice(0, 9));
    socket.write(line.slice(9));
  };
  const receive = async () => {
    record.received.push(JSON.parse((await lines.next()).value));
    return record.received.at(-1);
  };
  const player = {
    type: "normal_dist",
    max_speed: maxSpeed,
    stddev_speed: 0.0076,
    stddev_angle: 0.0018,
  };
  const players = { team0: new Array(4).fill(player), team1: new Array(4).fill(player) };
  send({ cmd: "dc", version: { major: 1, minor: 0 } });
  await receive();
  send({
    cmd: "is_ready",
    team: "team1",
    game: { rule: "normal", setting: { max_end: 1 }, players },
  });
  await receive();
  send({ cmd: "weather", report: "cold" });
  send({ cmd: "new_game", name: { team0: "Stand-in", team1: record.received[0].name } });

  let state = toDigitalCurlingState([], {
    lineScore: { format: "team", scheduledEnds: 1, ends: [] },
    thinkingTime: { red: seconds, yellow: seconds },
  });
  let last_move = null;
  while (!state.game_result) {
    if (state.shot >= hangUpAfter) return socket.end();
    if (state.shot >= silentAfter) return;
    const { stones, hammer, thrown, lineScore, thinkingTime } = parseStones(JSON.stringify(state));
    const end = startEnd({ stones, hammer, thrown, noTick: false });
    send({ cmd: "update", next_team: THEIRS[end.next], state, last_move });
    const start = performance.now();
    const shot =
      end.next === "red"
        ? aim({ x: 0, y: 0 })
        : parseShot(JSON.stringify(await receive()), { team: "yellow" });
    record.secondsLeft = thinkingTime.yellow - (performance.now() - start) / 1000;
    const isExtraNext = thrown === 15;
    const clock = { red: seconds, yellow: isExtraNext ? seconds : Math.max(0, record.secondsLeft) };
    state = toDigitalCurlingState(throwStone(end, shot).state.stones, {
      hammer,
      thrown: thrown + 1,
      lineScore,
      thinkingTime: clock,
    });
    last_move = { actual_move: toDigitalCurlingShot(shot) };
  }
  record.result = state.game_result;
  send({ cmd: "update", next_team: null, state, last_move });
  if (silentAfter === Infinity) send({ cmd: "game_over" });
}

/** Serves one game of one end. `record` fills with what the client says, and how the game goes. */
export async function startStandIn(setting) {
  const record = { received: [] };
  const server = createServer({ noDelay: true }, (socket) => {
    server.close();
    playGame(socket, setting, record).catch((error) => socket.destroy(error));
    socket.on("error", (error) => Object.assign(record, { error }));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return { port: server.address().port, record };
}
