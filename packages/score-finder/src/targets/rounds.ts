import type { NamedPass, NamedRound, Scoring } from "../types";

function yards(distance: number): number {
  return (distance * 9144) / 10_000;
}

function pass(shots: number, target: string, distanceM: number, scoring?: Scoring): NamedPass {
  return { shots, distanceM, target, scoring: scoring ?? "outer-ten" };
}

function outdoor(name: string, title: string, ...passes: NamedPass[]): NamedRound {
  return { name, title, indoor: false, passes };
}

function indoor(name: string, title: string, only: NamedPass): NamedRound {
  return { name, title, indoor: true, passes: [only] };
}

function wa1440(longest: number, second: number): NamedRound {
  const far = [longest, second].map((metres) => pass(36, "wa-122", metres));
  const near = [50, 30].map((metres) => pass(36, "wa-80", metres));
  return outdoor(`wa1440-${longest}`, `WA 1440 (${longest} m)`, ...far, ...near);
}

function imperial(title: string, shots: number[], distances: number[]): NamedRound {
  const passes = shots.map((count, index) =>
    pass(count, "wa-122", yards(distances[index]!), "five-zone"),
  );
  return outdoor(title.toLowerCase(), title, ...passes);
}

/** The built-in rounds, as plain data that is yours to change. */
export function listRounds(): NamedRound[] {
  return [
    outdoor("wa720-70", "WA 720 (70 m)", pass(72, "wa-122", 70)),
    outdoor("wa720-60", "WA 720 (60 m)", pass(72, "wa-122", 60)),
    outdoor("wa720-50-b", "WA 720 (50 m barebow)", pass(72, "wa-122", 50)),
    outdoor("wa720-50-c", "WA 720 (50 m compound)", pass(72, "wa-80", 50)),
    outdoor("wa660-70", "WA 660 (70 m)", pass(60, "wa-122", 70, "x-eleven")),
    wa1440(90, 70),
    wa1440(70, 60),
    outdoor("wa900", "WA 900", ...[60, 50, 40].map((metres) => pass(30, "wa-122", metres))),
    outdoor("frostbite", "Frostbite", pass(36, "wa-80", 30)),
    imperial("York", [72, 48, 24], [100, 80, 60]),
    imperial("Hereford", [72, 48, 24], [80, 60, 50]),
    imperial("National", [48, 24], [60, 50]),
    imperial("Windsor", [36, 36, 36], [60, 50, 40]),
    indoor("wa18", "WA 18 m", pass(60, "wa-40", 18)),
    indoor("wa18-triple", "WA 18 m triple", pass(60, "wa-40-triple", 18)),
    indoor("wa18-compound-triple", "WA 18 m compound", pass(60, "wa-40-triple", 18, "inner-ten")),
    indoor("lancaster", "Lancaster", pass(60, "wa-40", 18, "x-eleven")),
    indoor("wa25", "WA 25 m", pass(60, "wa-60", 25)),
    indoor("portsmouth", "Portsmouth", pass(60, "wa-60", yards(20))),
    indoor("vegas-300", "Vegas 300", pass(30, "wa-40", yards(20))),
    indoor("worcester", "Worcester", pass(60, "worcester", yards(20))),
    {
      name: "ppc-1500",
      title: "PPC 1500",
      indoor: false,
      passes: [{ shots: 150, target: "b29", scoring: "outer-ten" }],
    },
  ];
}
