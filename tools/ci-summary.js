// Closes a CI run. Its arguments are the steps, as NAME=STATUS. A step that writes reports counts
// as its tests; any other step counts as one.
import { existsSync, readdirSync, readFileSync } from "node:fs";

const folders = [".", "packages", "apps"].flatMap((group) =>
  readdirSync(group).map((name) => `${group}/${name}`),
);

let passed = 0;
let failed = 0;
console.log();
for (const step of process.argv.slice(2)) {
  const [name, status] = step.split("=");
  const reports = [".", ...folders]
    .map((folder) => `${folder}/.reports/${name}.json`)
    .filter((file) => existsSync(file))
    .map((file) => JSON.parse(readFileSync(file, "utf8")));
  const sum = (key) => reports.reduce((total, report) => total + report[key], 0);
  const isOk = status === "0";
  const stepPassed = reports.length > 0 ? sum("numPassedTests") : Number(isOk);
  // A step can fail before any test does, as when the build breaks.
  const stepFailed = Math.max(sum("numFailedTests"), Number(!isOk));
  console.log(`${stepFailed ? "FAIL" : "ok  "} ${name} (${stepPassed}/${stepPassed + stepFailed})`);
  passed += stepPassed;
  failed += stepFailed;
}
console.log(`\n${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
