import { loadSecretRules } from "./secret-rules.cjs";

export const MASK = "[masked]";

type Range = readonly [start: number, end: number];

const SECRET_NAME = String.raw`(?:api[_-]?key|access[_-]?key|private[_-]?key|secret(?:[_-]?key)?|token|passw(?:or)?d|credentials?)`;

const KEY_PREFIX = "(?:[spr]k[-_]|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|npm_|hf_|AIza)";

/** An escape of JSON, a URL or a terminal ends in a letter or digit, yet what follows it starts a word. */
const AFTER_ESCAPE = String.raw`(?<=\\[nrt]|\\u[\dA-Fa-f]{4}|%[\dA-Fa-f]{2}|(?:\x1b|\\e|\\033|\\x1b|\\u001b)[[(][\d;?]{0,16}[A-Za-z])`;

/** Shapes that belong to no vendor, or that secretlint knows only at a real key's exact length. Group 1, if any, is the secret. */
const GENERIC_SHAPES = [
  new RegExp(String.raw`(?=${KEY_PREFIX})(?:\b|${AFTER_ESCAPE})${KEY_PREFIX}[\w-]{16,}`, "dg"),
  /gh[pousr]_[A-Za-z\d]{30,}|(?:AKIA|ASIA)[A-Z0-9]{16}/dg,
  new RegExp(String.raw`(?=eyJ)(?:(?<![\w-])|${AFTER_ESCAPE})eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*`, "dg"),
  /(?:Bearer|Authorization["']?: ?["']?(?:Basic|Token)) ([\w.~+/=-]{8,})/dgi,
  /:\/\/[^\s/:@]{0,128}:([^\s/@]{1,256})@/dg,
  /-----BEGIN [A-Z ]{0,24}PRIVATE KEY[A-Z ]{0,8}-----[\s\S]*?(?:-----END [A-Z ]{1,40}-----|$)/dg,
];

/** A value given to a name that says it is secret. Most text has no such name, and one look tells. */
const MENTIONS_SECRET = new RegExp(SECRET_NAME, "i");
const NAMED_SHAPES = [
  new RegExp(String.raw`${SECRET_NAME}\\?["']? ?[:=] ?\\?["']([^"'\\\n]{4,})`, "dgi"),
  new RegExp(String.raw`(?:${SECRET_NAME}=|--${SECRET_NAME} )([^\s"'&;$=(][^\s"'&;]{3,})`, "dgi"),
  new RegExp(String.raw`${SECRET_NAME}(?:: | = )((?=[\w+/.-]{0,64}\d)[\w+/=.-]{6,})`, "dgi"),
];

const ENDS_IN_SECRET_NAME = new RegExp(`(?:${SECRET_NAME}|authorization)$`, "i");

export const isSecretName = (key: string): boolean => ENDS_IN_SECRET_NAME.test(key);

/** Some of secretlint's patterns are quadratic in what they are given, so they get overlapping windows. */
const WINDOW = 4096;
const OVERLAP = 512;

let scanWindow: ((content: string) => Range[]) | undefined;

function createScanner(): (content: string) => Range[] {
  const found: Range[] = [];
  const context = { createTranslator: () => () => "", report: ({ range }: { range: Range }) => found.push(range) };
  // A comment in a log must not be able to switch masking off.
  const rules = loadSecretRules().filter((rule) => !rule.meta.id.endsWith("filter-comments"));
  const scanners = rules.map((rule) => rule.create(context, {}));
  return (content) => {
    for (const scanner of scanners) scanner.file?.({ content, filePath: "", ext: "" });
    return found.splice(0);
  };
}

function vendorRanges(text: string): Range[] {
  const ranges: Range[] = [];
  for (let start = 0; start === 0 || start + OVERLAP < text.length; start += WINDOW - OVERLAP) {
    const content = text.slice(start, start + WINDOW);
    for (const [from, to] of (scanWindow ??= createScanner())(content)) ranges.push([start + from, start + to]);
  }
  return ranges;
}

/** With `exec`, since `matchAll` copies its pattern on every call. */
function rangesOf(shapes: RegExp[], text: string): Range[] {
  const ranges: Range[] = [];
  for (const shape of shapes)
    for (let match = shape.exec(text); match; match = shape.exec(text))
      ranges.push((match.indices?.[1] ?? match.indices?.[0]) as Range);
  return ranges;
}

export function maskCredentials(text: string): string {
  const generic = rangesOf(MENTIONS_SECRET.test(text) ? [...GENERIC_SHAPES, ...NAMED_SHAPES] : GENERIC_SHAPES, text);
  let masked = "";
  let shownTo = 0;
  for (const [start, end] of [...generic, ...vendorRanges(text)].toSorted((a, b) => a[0] - b[0])) {
    if (start >= shownTo) masked += text.slice(shownTo, start) + MASK;
    shownTo = Math.max(shownTo, end);
  }
  return masked + text.slice(shownTo);
}
