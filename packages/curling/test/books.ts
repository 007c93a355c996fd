// Draws the pages of a results book, from games that it makes up. It uses none of the library.
import { Random } from "@games/internal";

const OTHER = { red: "yellow", yellow: "red" };
const TASKS = ["Draw", "Take-out", "Hit and Roll", "Wick / Soft Peeling", "Double Take-out"];
const PLAYERS = {
  red: ["ALDER A", "ASH B", "O'ASPEN-ACER C", "APPLE D"],
  yellow: ["BEECH E", "BIRCH F", "VAN DER BOX G", "BAY H"],
};
const CODES = { red: "ASH", yellow: "BIR" };
const NAMES = { red: "Ashland", yellow: "Birch Islands" };
const [HOUSE, STONE] = [1.829, 0.145];

const far = ({ x, y }) => Math.hypot(x, y);

function count(stones) {
  const lying = stones.filter((own) => far(own) < HOUSE + STONE).sort((a, b) => far(a) - far(b));
  const beaten = lying.findIndex(({ team }) => team !== lying[0].team);
  const points = beaten < 0 ? lying.length : beaten;
  return lying[0]?.team === "red" ? [points, 0] : [0, points];
}

/** Half of the stones touch another, and none is near enough to a tie or to biting to need a measure. */
function findPlace(stones, random) {
  for (;;) {
    const angle = 7 * random.next();
    const beside = random.next() < 0.5 && stones[Math.floor(random.next() * stones.length)];
    const place = beside
      ? { x: beside.x + 2 * STONE * Math.cos(angle), y: beside.y + 2 * STONE * Math.sin(angle) }
      : { x: 3 * random.next() - 1.5, y: 1.6 - 6 * random.next() ** 2 };
    const isClear = stones.every(({ x, y }) => Math.hypot(x - place.x, y - place.y) > 0.289);
    const isPlain = [HOUSE + STONE, ...stones.map(far)].every(
      (to) => Math.abs(far(place) - to) > 0.05,
    );
    if (isClear && isPlain && Math.abs(place.x) < 2.1 && place.y < 1.9 && place.y > -6)
      return place;
  }
}

function makeEnd(number, hammer, placed, random) {
  let stones = placed;
  const shots = Array.from({ length: placed.length > 0 ? 10 : 16 }, (_, at) => {
    const team = at % 2 ? hammer : OTHER[hammer];
    const kept = at > 4 && random.next() < 0.4 ? stones.slice(1) : stones;
    stones = random.next() < 0.85 ? [...kept, { ...findPlace(stones, random), team }] : kept;
    const pick = (list) => list[Math.floor(random.next() * list.length)];
    const call = {
      task: pick(TASKS),
      turn: pick(["cw", "ccw"]),
      grade: pick([0, 25, 50, 75, 100, undefined]),
    };
    return { number: at + 1, team, player: PLAYERS[team][at >> 2], stones, ...call };
  });
  return { number, hammer, placed, shots, points: count(stones) };
}

/** In doubles the second end is a power play. */
export function makeGame({ ends = 2, format = "team", seed = 1 } = {}) {
  const random = new Random(seed);
  const made = [];
  let hammer = "yellow";
  for (let number = 1; number <= ends; number++) {
    const [stone, guard] =
      number === 2
        ? [
            { x: 1.22, y: -0.145 },
            { x: 1.09, y: -3.35 },
          ]
        : [
            { x: 0, y: 0.465 },
            { x: 0, y: -3.35 },
          ];
    const placed =
      format === "doubles"
        ? [
            { ...stone, team: hammer },
            { ...guard, team: OTHER[hammer] },
          ]
        : [];
    made.push(makeEnd(number, hammer, placed, random));
    const [red, yellow] = made.at(-1).points;
    if (red + yellow > 0) hammer = red ? "yellow" : "red";
    else if (format === "doubles") hammer = OTHER[hammer];
  }
  return { format, ends: made };
}

const STYLE = {
  colors: { red: 0xff0000, yellow: 0xffff00, outer: 0xc8c8ff, inner: 0xffffa0, cross: 0x0000ff },
  width: 300,
  /** Pixels more than the sheet takes, in width and height. */
  extra: 0,
  /** How far each colour of each pixel may be off, as in a lossy picture. */
  noise: 0,
  isNegative: false,
  isOld: false,
  isYellowFirst: false,
  isScoreFirst: false,
  /** The ends that have the house at the top are those whose numbers leave this after halving. */
  upright: 0,
  event: "Northern Cup",
  date: "WED 8 MAY 2030",
};

/** The empty sheet of each style, which is drawn once. */
const SHEETS = new WeakMap();

function drawDiagram({ stones, marked, earlier, toThrow, out, isUpright }, style) {
  const { colors, extra, noise, isNegative } = style;
  const [width, height] = [style.width + extra, 2 * style.width + extra];
  const unit = style.width / 300;
  const perMetre = unit / 0.01524;
  const dots = new Int32Array(width * height).fill(0xffffff);
  const disc = (cx, cy, radius, colorAt) => {
    for (let y = Math.max(0, Math.floor(cy - radius)); y <= cy + radius; y++) {
      for (let x = Math.max(0, Math.floor(cx - radius)); x <= cx + radius && x < width; x++) {
        const inside = radius - Math.sqrt((x - cx) ** 2 + (y - cy) ** 2);
        if (inside >= 0)
          dots[y * width + x] = colorAt(inside, x - cx, y - cy) ?? dots[y * width + x];
      }
    }
  };
  const pin = { x: 150 * unit - 0.5, y: 160 * unit - 0.5 };
  const at = ({ x, y }) => [pin.x + x * perMetre, pin.y - y * perMetre] as const;
  const stone = (cx, cy, team, outline = 1) =>
    disc(cx, cy, 9.4 * unit, (inside, dx, dy) => {
      if (inside < outline * unit) return 0;
      const isCrossed = team === "yellow" && Math.abs(Math.abs(dx) - Math.abs(dy)) < 0.8;
      return isCrossed ? colors.cross : colors[team];
    });
  if (SHEETS.has(style)) dots.set(SHEETS.get(style));
  else {
    for (const [feet, color] of [
      [6, colors.outer],
      [4, 0xffffff],
      [2, colors.inner],
      [0.6, 0xffffff],
    ])
      disc(pin.x, pin.y, 20 * feet * unit + 0.5, (inside) => (inside < 1 ? 0 : color));
    for (const row of [0, 39 * unit, 160 * unit, 579 * unit, height - 1].map(Math.round))
      dots.fill(0, row * width, (row + 1) * width);
    for (let y = 0; y < height; y++) {
      const isPlay = y > 39 * unit && y < 579 * unit;
      for (const x of [0, width - 1, isPlay ? Math.round(150 * unit) : 0]) dots[y * width + x] = 0;
    }
    SHEETS.set(style, dots.slice());
  }
  for (const was of earlier)
    disc(...at(was), 9.4 * unit, (inside) => (inside < 1 ? colors[was.team] : undefined));
  for (const own of stones) stone(...at(own), own.team, own === marked ? 2.4 : 1);
  for (const team of ["red", "yellow"]) {
    const side = (x) => (team === "red" ? x * unit : width - 1 - x * unit);
    for (let index = 0; index < out[team]; index++) stone(side(10 + 18 * index), 10 * unit, team);
    for (let index = 0; index < toThrow[team]; index++) {
      const [x, y] = [side(5 + 10 * (index >> 1)), (index % 2 ? 585 : 594) * unit];
      disc(x, y, 4.5 * unit, (inside) => (inside < 1.2 ? 0 : colors[team]));
    }
  }
  if (!isUpright) dots.reverse();
  const data = new Uint8ClampedArray(4 * dots.length);
  const [pixels, flip] = [new DataView(data.buffer), isNegative ? 0xffffff : 0];
  for (let index = 0; index < dots.length; index++)
    pixels.setUint32(4 * index, ((dots[index] ^ flip) << 8) | 255);
  const random = new Random(stones.length);
  for (let index = 0; noise && index < data.length; index++)
    if (index % 4 < 3) data[index] += noise * (2 * random.next() - 1);
  return { width, height, data };
}

function callWords({ task, turn, grade }, isOld) {
  if (isOld)
    return [
      task.replace("Take-out", "Takeout"),
      `${turn === "cw" ? "In " : "Out"}${grade === undefined ? "X" : grade / 25}`,
    ];
  return [task, `${turn === "cw" ? "↻" : "↺"} ${grade === undefined ? "-" : `${grade}%`}`];
}

function headerWords({ number, points = ["X", "X"] }, before, style) {
  const teams = style.isYellowFirst ? ["yellow", "red"] : ["red", "yellow"];
  const parts = teams.flatMap((team) => {
    const side = Number(team === "yellow");
    const sum = before[side] + (Number(points[side]) || 0);
    const both = [
      `${CODES[team]} - ${NAMES[team]}`,
      `${before[side]} + ${points[side]} (this end) = ${sum}`,
    ];
    return style.isScoreFirst ? both.reverse() : both;
  });
  const all = style.isScoreFirst ? [...parts, `End ${number}`] : [`End ${number}`, ...parts];
  return all.map((text) => (style.isOld ? text.replace(/(?<![a-z]) | (?![A-Za-z])/g, "") : text));
}

export const word = (text, x, y) => ({ text, x, y, width: 3 * text.length });

/** A page for each end. A shot's `hidden` stones are counted as in play, and not drawn. */
export function drawBook(game, changes = {}) {
  const style = { ...STYLE, ...changes, colors: { ...STYLE.colors, ...changes.colors } };
  const before = [0, 0];
  return game.ends.map((end) => {
    const words = [
      word("Oakham", 235, 31),
      word(style.event, 400, 31),
      word(game.format === "team" ? "Women" : "Mixed Doubles", 500, 53),
      word(style.date, 235, 76),
      word("Session 3", 458, 76),
      word("Start Time 21:00", 235, 87),
      word("Game - Shot by Shot", 238, 114),
      ...headerWords(end, before, style).map((text, at) => word(text, 28 + 110 * at, 157)),
      word(`Page ${end.number}/${game.ends.length}`, 540, 790),
    ];
    for (const side of [0, 1]) before[side] += end.points?.[side] ?? 0;
    const perTeam = game.format === "team" ? 8 : 5;
    const shots = [
      ...(end.placed.length > 0 ? [{ number: 0, stones: end.placed }] : []),
      ...end.shots,
    ];
    const pictures = shots.map((shot, at) => {
      const [x, y] = [36 + 91.3 * (at % 6), 167 + 179 * Math.floor(at / 6)];
      if (shot.team) {
        const [task, result] = callWords(shot, style.isOld);
        words.push(
          word(String(shot.number), x - 9, y + 7),
          word(`${CODES[shot.team]}: ${shot.player}`, x, y + 161),
        );
        words.push(word(task, x, y + 170), word(result, x + 62, y + 170));
      } else words.push(word("Prepositioned Stones", x, y + 161));
      const thrown = (team) => (shot.number + Number(team !== end.hammer)) >> 1;
      const each = (valueFor) => ({ red: valueFor("red"), yellow: valueFor("yellow") });
      const diagram = {
        stones: shot.stones.filter((own) => !shot.hidden?.includes(own)),
        marked: shots[at - 1]?.stones.includes(shot.stones.at(-1)) ? undefined : shot.stones.at(-1),
        earlier: (shots[at - 1]?.stones ?? []).filter((was) => !shot.stones.includes(was)),
        toThrow: each((team) => perTeam - thrown(team)),
        out: each(
          (team) =>
            end.placed.length / 2 +
            thrown(team) -
            shot.stones.filter((own) => own.team === team).length,
        ),
        isUpright: end.number % 2 === style.upright,
      };
      return { x, y, width: 77.3, height: 154.7, read: () => drawDiagram(diagram, style) };
    });
    return { number: end.number, words, pictures };
  });
}
