export const EXAMPLE_SHEET = `\
Portsmouth - Recurve,,,
Name,Score,Hits,Golds
Ash,561,60,29
Birch,571,60,24
Cedar,538,60,18
Elm,502,59,31
Fir,447,58,6
`;

export const EXAMPLE_SEASON = `\
Date,Name,Round,Bow,Class,Score
2026-10-04,Ann Ash,Portsmouth,Recurve,Women,540
2026-10-04,Ben Birch,Portsmouth,Barebow,Men,468
2026-10-04,Cat Cedar,Portsmouth,Compound,Women,566
2026-10-18,Ann Ash,Portsmouth,Recurve,Women,551
2026-10-18,Ben Birch,Portsmouth,Barebow,Men,481
2026-11-01,Ann Ash,WA 18m,Recurve,Women,512
2026-11-01,Ben Birch,WA 18m,Barebow,Men,430
2026-11-01,Cat Cedar,WA 18m,Compound,Women,549
2026-11-15,Ann Ash,Portsmouth,Recurve,Women,563
`;
