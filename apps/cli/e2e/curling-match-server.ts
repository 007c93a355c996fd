// A stand-in for a Digital Curling 4 server, on loopback. Its own team throws one draw again and again.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { Match } from "./curling-match";

export const USER = "ash";
export const PASSWORD = 'gr4nite "pebble"';
export const TOKEN = Buffer.from(`${USER}:${PASSWORD}`).toString("base64");
const ID = "0199a1b2-0000-7000-8000-00000000a5b1";
const DRAW = { translational_velocity: 2.39, angular_velocity: -Math.PI / 2, shot_angle: 1.516 };

// Tests that run side by side cannot tell which of them has finished.
const servers = [];

export function closeServers() {
  for (const server of servers.splice(0)) server.close().closeAllConnections();
}

export async function listen(handle) {
  const server = createServer(handle);
  await once(server.listen(0, "127.0.0.1"), "listening");
  servers.push(server);
  return `http://127.0.0.1:${server.address().port}`;
}

export function reply(response, status, body = null) {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}

class StandIn {
  /** Each request as `METHOD /path`, and each move that came out of turn. */
  requests = [];
  refused = [];
  shots = [];
  streams = new Set();
  seat = null;
  hasStarted = false;
  isOpponentLate = false;

  constructor(setting) {
    Object.assign(this, setting);
    this.match = new Match(setting, (state) => this.publish(state));
  }

  write(stream, states) {
    for (const [at, state] of states.entries()) {
      const event = at === states.length - 1 ? "latest_state_update" : "state_update";
      const data = `event: ${event}\ndata: ${this.match.toJson(state)}\n\n`;
      // In two pieces, as a network may deliver it.
      stream.write(data.slice(0, 50));
      stream.write(data.slice(50));
    }
  }

  publish(state) {
    if (!this.hasStarted) return;
    this.onState?.(state, this);
    for (const stream of this.streams) this.write(stream, [state]);
    setImmediate(() => this.playOpponent());
  }

  playOpponent() {
    const { winner, end, next, thrown, chooser } = this.match.latest;
    if (winner) return;
    if (next && next !== this.seat) this.match.shoot(next, DRAW);
    else if (thrown === null && chooser !== this.seat)
      this.match.setUp(chooser, end === 0 ? "pp_left" : "center_house");
  }

  join(response, query, { team_name, player1, player2, player3 }) {
    const { names, isDoubles } = this.match;
    if (!player1 || !player2 || (isDoubles && player3)) return reply(response, 400);
    // Whoever asks gets a free seat, though they may have the other.
    const seat = [query.get("expected_match_team_name"), "team0", "team1"].find(
      (one) => !names[one],
    );
    if (seat) [names[seat], this.seat] = [team_name, seat];
    reply(response, 200, this.seat);
  }

  stream(response, isPlayer) {
    if (isPlayer && !this.seat) return reply(response, 401, { detail: "Invalid match data" });
    response.writeHead(200, { "content-type": "text/event-stream" }).write(": ping\n\n");
    // A player hears nothing until both are there, nor soon after the last repeat.
    if (isPlayer && (this.isOpponentLate || (this.hasStarted && this.isBarrierStuck))) return;
    if (isPlayer && !this.hasStarted) {
      for (const seat of ["team0", "team1"]) this.match.names[seat] ??= "Birch";
      this.match.latest.createdAt = performance.now();
      this.hasStarted = true;
      setImmediate(() => this.playOpponent());
    }
    this.write(response, this.match.replay());
    this.streams.add(response.on("close", () => this.streams.delete(response)));
  }

  move(response, isInTurn, play) {
    if (isInTurn) play();
    else this.refused.push(this.match.latest);
    reply(response, isInTurn ? 200 : 409);
  }

  async handle(request, response) {
    const { pathname, searchParams: query } = new URL(request.url, "http://127.0.0.1");
    const route = `${request.method} ${pathname.replace(ID, "ID")}`;
    const body = JSON.parse((await text(request)) || "null");
    this.requests.push(route);
    if (this.latencyMs) await sleep(this.latencyMs);
    if (await this.intercept?.(route, response, this, body)) return;
    const { match, seat } = this;
    const { winner, next, thrown, chooser } = match.latest;
    if (route === "GET /matches/ID") {
      const { team0: first_team_name, team1: second_team_name } = match.names;
      return reply(response, 200, {
        match_id: ID,
        first_team_name,
        second_team_name,
        applied_rule: match.isDoubles ? 2 : match.rule,
      });
    }
    if (route === "GET /matches/ID/viewer") return this.stream(response, false);
    if (request.headers.authorization !== `Basic ${TOKEN}`)
      return reply(response, 401, { detail: "Invalid credentials" });
    if (route === "GET /matches/ID/stream") return this.stream(response, true);
    if (route === "POST /matches/ID/end-setup")
      return this.move(response, thrown === null && chooser === seat, () =>
        match.setUp(seat, query.get("request")),
      );
    if (query.get("match_id") !== ID) return reply(response, 404);
    if (route === "POST /store-team-config") return this.join(response, query, body);
    this.move(response, !winner && next === seat, () => this.accept(body));
  }

  accept(shot) {
    this.shots.push(shot);
    this.match.shoot(this.seat, shot);
  }
}

/**
 * Serves one match. `onState(state, standIn)` runs before a state is sent, and
 * `intercept(route, response, standIn, body)` may answer a request in the stand-in's place.
 */
export async function startMatch(setting = {}) {
  const standIn = new StandIn(setting);
  const root = await listen((request, response) => standIn.handle(request, response));
  return Object.assign(standIn, { url: `${root}/matches/${ID}` });
}
