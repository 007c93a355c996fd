// The FCV1 model written plainly: every stone is stepped, and every pair is tested, each millisecond.
const RADIUS = 0.145;

function step(body, seconds) {
  const speed = Math.hypot(body.vx, body.vy);
  if (speed === 0) {
    body.spin = 0;
    return;
  }
  const slower = Math.max(
    0,
    speed - 9.80665 * (0.00200985 / (speed + 0.06385782) + 0.00626286) * seconds,
  );
  const heading =
    Math.atan2(body.vy, body.vx) + Math.sign(body.spin) * 0.0082 * speed ** -0.8 * seconds;
  const [vx, vy] = [slower * Math.cos(heading), slower * Math.sin(heading)];
  body.x += ((body.vx + vx) / 2) * seconds;
  body.y += ((body.vy + vy) / 2) * seconds;
  body.vx = vx;
  body.vy = vy;
  const drag = (0.025 / Math.max(speed, 0.001)) * seconds;
  body.spin = Math.sign(body.spin) * Math.max(0, Math.abs(body.spin) - drag);
}

/** How long until two stones touch at their present velocities. */
function timeToTouch(a, b) {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const distance = Math.sqrt(dx * dx + dy * dy);
  const closing = ((a.vx - b.vx) * dx + (a.vy - b.vy) * dy) / distance;
  return closing > 1e-6 ? Math.max(0, distance - 2 * RADIUS) / closing : Infinity;
}

function collide(a, b) {
  const distance = Math.hypot(b.x - a.x, b.y - a.y);
  const [nx, ny] = [(b.x - a.x) / distance, (b.y - a.y) / distance];
  const [tx, ty] = [-ny, nx];
  const [vx, vy] = [a.vx - b.vx, a.vy - b.vy];
  const jn = vx * nx + vy * ny;
  const slip = (vx * tx + vy * ty + RADIUS * (a.spin + b.spin)) / 6;
  const jt = Math.max(-0.2 * jn, Math.min(0.2 * jn, slip));
  for (const [body, sign] of [
    [a, -1],
    [b, 1],
  ]) {
    body.vx += sign * (jn * nx + jt * tx);
    body.vy += sign * (jn * ny + jt * ty);
    body.spin -= (2 * jt) / RADIUS;
    body.hasTouched = true;
  }
}

export function simulateByStepping(stones, { team, speed, angle, turn }) {
  const atRest = { vx: 0, vy: 0, spin: 0, hasTouched: false };
  const thrown = {
    x: 0,
    y: -38.405,
    team,
    vx: speed * Math.sin(angle),
    vy: speed * Math.cos(angle),
    spin: ((turn === "ccw" ? 1 : -1) * Math.PI) / 2,
    hasTouched: false,
  };
  const bodies = [...stones.map((stone) => stone && { ...stone, ...atRest }), thrown];
  let inPlay = bodies.filter(Boolean);
  let collisions = 0;
  while (inPlay.some(({ vx, vy }) => vx !== 0 || vy !== 0)) {
    // A step is cut short to end at a contact.
    let seconds = 0.001;
    for (let second = 1; second < inPlay.length; second++) {
      for (let first = 0; first < second; first++) {
        const wait = timeToTouch(inPlay[first], inPlay[second]);
        if (wait < 1e-8) {
          collide(inPlay[first], inPlay[second]);
          collisions++;
        }
        seconds = Math.min(seconds, wait);
      }
    }
    for (const body of inPlay) step(body, seconds);
    inPlay = inPlay.filter(({ x, y }) => Math.abs(x) + RADIUS < 2.375 && y - RADIUS < 1.829);
  }
  const isHogged = (body) => body === thrown && !body.hasTouched && body.y - RADIUS <= -6.401;
  const stays = (body) => inPlay.includes(body) && !isHogged(body);
  return {
    stones: bodies.map((body) => (stays(body) ? { x: body.x, y: body.y, team: body.team } : null)),
    collisions,
  };
}
