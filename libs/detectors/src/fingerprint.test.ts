import { expect, it } from "vitest";
import { fingerprintOf } from "./fingerprint.ts";

const NAMES = ["aB3xYz", "QQwert"];
const distinctAmong = (line, values) => new Set(values.map((each) => fingerprintOf(line.replace("@", each)))).size;

it.each([
  ["Time:        @", ["1.2 s", "0.9 s, estimated 2 s"]],
  ["  ✓ adds@", ["", " (3 ms)"]],
  ["== 1 failed in @ ==", ["59.1s", "61.20s (0:01:01)"]],
  ["ok  \tshop/api\t@", ["0.012s", "1m3.5s", "(cached)"]],
  ["BUILD FAILED in @", ["1m 3s", "850ms"]],
  ["took @", ["1 minute 2.3 seconds", "1m3s", "58"]],
  ["Time: @", ["12:30:45", "1:31:02 PM", "00:01.210", "01:02 min"]],
  ["Duration: @", ["< 1 ms", "12 ms"]],
  ["Randomized with seed @", ["1", "4242"]],
  ["@", ["..F.", "F..."]],
  ["thread 'a' (@) panicked at a.rs:1:5", ["901", "23111"]],
  ["bash: line 1: @ Segmentation fault", ["  901", "23111"]],
  ["[gw@] linux", ["0", "3"]],
  ["connect ECONNREFUSED ::1:@", ["40123", "51234"]],
  ["request_id: req_@", NAMES],
  ["in tmp/run-@/a", NAMES],
  ["run @ started", ["20260301-101501", "20260301-101544"]],
  ["/tmp/suite/cart-@/a.json", NAMES],
  ["/private/var/folders/ab/c_d/T/suite/case-@/a.json", NAMES],
  [String.raw`'C:\\Users\\a\\AppData\\Local\\Temp\\x-@\\a'`, NAMES],
  ["/usr/bin/ld: /tmp/cc@.o: in function", NAMES],
  ["log: /home/a/.npm/_logs/2027-01-02T13_59_@Z-debug-0.log", ["37_915", "52_004"]],
  ["[output truncated; full output: /srv/spill/@-stdout.log]", NAMES],
  ["@error: test failed", ["   Compiling cart v0.1.0 (/repo)\n", ""]],
  ["> Task :compileJava@", ["", " UP-TO-DATE"]],
])("takes %j for one failure with any of %j", (line, values) => expect(distinctAmong(line, values)).toBe(1));

it.each([
  ["@ failed", ["3", "2"]],
  ["expected 3, got @", ["5", "-5", "0.375", "0.250"]],
  ["FAIL temperature_@", ["low", "high"]],
  ["FAIL /tmp/shop/@.test.js", ["a", "b"]],
  ["  @  error  no-undef", ["10:12", "20:14"]],
  ["Checking @... failed", ["disk", "network"]],
  ["@", ["FFF.", "FF.."]],
])("takes %j for another failure with each of %j", (line, values) =>
  expect(distinctAmong(line, values)).toBe(values.length),
);

it.each([500, 3000])("is the same for %i lines whose durations differ in width, though the host cut them", (length) => {
  const run = (ms) =>
    Array.from({ length }, (_, n) => `  ✓ case ${n} works (${ms} ms)`)
      .join("\n")
      .slice(-50_000);
  expect(fingerprintOf(run(9))).toBe(fingerprintOf(run(120)));
});

it("sees a change in the middle of a long output", () => {
  expect(distinctAmong(`${"setting up\n".repeat(900)}@\n${"tearing down\n".repeat(900)}`, ["a", "b"])).toBe(2);
});
