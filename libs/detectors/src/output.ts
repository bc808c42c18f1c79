import { sha256 } from "@afterrun/contracts";

/** Runners print their verdict at the end, and compilers their first error at the start. */
const HEAD_LENGTH = 4096;
const TAIL_LENGTH = 8192;

// oxlint-disable-next-line no-control-regex
const COLOUR_CODES = /\x1b\[[\d;?]{0,32}[A-Za-z]/g;

function excerptOf(output: string): string {
  const isLong = output.length > HEAD_LENGTH + TAIL_LENGTH;
  // Whole lines only: a duration with one more digit would move a cut inside a line.
  const head = isLong ? output.slice(0, output.lastIndexOf("\n", HEAD_LENGTH) + 1 || HEAD_LENGTH) : output;
  const tail = isLong ? output.slice(-TAIL_LENGTH).replace(/^[^\n]{0,1000}\n/, "") : "";
  return (head + tail).replace(COLOUR_CODES, "");
}

const anyOf = (flags: string, ...shapes: RegExp[]): RegExp =>
  new RegExp(shapes.map(({ source }) => source).join("|"), flags);

/** How runners, compilers and linters say that they failed. */
const FAILURE = anyOf(
  "m",
  /\b[1-9]\d{0,5} (?:tests? |specs? )?(?:failed|failing|failures?|errors?)\b(?! suppressed| fixed)/,
  /^(?:#|ℹ) fail +[1-9]|^ {0,8}[1-9]\d{0,5} fail$|\b(?:Failed|Failures|Errors): +[1-9]/,
  /^[ \t]{0,8}(?:FAIL(?:ED)?\b|--- FAIL|not ok \d|✖ |FAILURES!|AssertionError\b|Traceback \(most recent)/,
  /\berror TS\d+|^error(?:\[E\d+\])?: |:\d+(?::\d+)?: (?:fatal )?error\b|: error [A-Z]+\d+/,
  /test result: FAILED|BUILD FAIL|Build FAILED|Failed to compile|\[build failed\]/,
  /^npm (?:ERR!|error) |ELIFECYCLE|^make(?:\[\d+\])?: \*\*\*/,
);

const SUCCESS = anyOf(
  "m",
  /\b[1-9]\d{0,5} (?:tests? )?(?:passed|passing)\b|^(?:#|ℹ) fail +0|^ok |^OK\b|^PASS\b/,
  /test result: ok|BUILD SUCCESS|\b0 (?:failures|errors)\b/,
);

/** The name of a test that passed, or a count of mere warnings. */
const HARMLESS_LINE = /^[ \t]{0,16}(?:[✓✔√]|ok \d|# Subtest|✖ \d+ problems? \(0 errors).*/gm;

/** What a check's output says of it, for when its exit status was hidden. */
export function verdictIn(output: string): "passed" | "failed" | undefined {
  const excerpt = excerptOf(output);
  if (FAILURE.test(excerpt) && FAILURE.test(excerpt.replace(HARMLESS_LINE, ""))) return "failed";
  return SUCCESS.test(excerpt) ? "passed" : undefined;
}

/** What differs between two runs that failed alike. Counts and line numbers are not among it: they show progress. */
const VOLATILE = anyOf(
  "gi",
  /\d{4}[-/]\d\d[-/]\d\d(?:[T _][\d:_.,-]{5,20}Z?)?|\b\d\d?:\d\d:\d\d(?:[.,]\d{1,9})?|\b\d\d:\d\d\.\d{1,9}/,
  /\b\d{1,12}(?:[.,]\d{1,12})? ?(?:[nuµm]?s|m|h|(?:milli)?sec(?:ond)?s?|min(?:ute)?s?|[kmg]i?b)(?![a-z])/,
  /\b(?:duration\w{0,3}|elapsed|took|time|timestamp|seed|pid|port|process|thread|goroutine|attempt)\W{1,3}\d[\d.]{0,24}/,
  /\b\d{1,12}\.\d{3,}\b|\b\d{9,}\b|\b0x[\da-f]{6,}\b|\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/,
  /\b(?=[a-f]{0,63}\d)[\da-f]{8,64}\b|\(node:\d+\)|(?:localhost|127\.0\.0\.1):\d{5}\b|\bpytest-\d+/,
  /(?:\/tmp|\/var\/folders\/[^\s/]{1,8}\/[^\s/]{1,64}\/T|\\Temp)[/\\][\w.-]{1,128}|\b(?:tmp|temp)[._-]?\w{6,32}\b/,
);

/** The same for two outputs that differ only in times, durations, temporary names or the order of their lines. */
export function fingerprintOf(output: string): string {
  const lines = excerptOf(output).replace(VOLATILE, "#").split("\n");
  return sha256(
    lines
      .map((line) => line.trim().replace(/[ \t=-]{2,}/g, " "))
      .toSorted()
      .join("\n"),
  );
}
