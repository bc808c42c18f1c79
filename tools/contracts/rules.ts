import { keywordsOf, refuse, type Schema } from "./schema-set.ts";
import { literalsOf } from "./unions.ts";

/** A check that typia pastes into a validator, with the words that an error uses for it. */
export interface Rule {
  target: string;
  code: string;
  wording: string;
}

const BOUNDS = ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"];

export const KEYWORDS_BY_TYPE: Record<string, string[] | undefined> = {
  string: ["pattern", "minLength", "maxLength", "not"],
  number: BOUNDS,
  integer: BOUNDS,
  array: ["items", "minItems", "maxItems", "uniqueItems"],
  object: ["properties", "required", "additionalProperties", "patternProperties"],
  boolean: [],
  null: [],
};

/** JSON Schema counts code points, where typia's own tags count UTF-16 units. */
export const RULE_HELPERS = `
const codePoints = (text) => { let count = 0; for (const _ of text) count++; return count; };
const maxLength = (text, limit) => text.length <= limit || codePoints(text) <= limit;
const minLength = (text, limit) => text.length >= 2 * limit || codePoints(text) >= limit;
const ascends = (items) => items.every((item, index) => index === 0 || (typeof item === typeof items[0] && items[index - 1] < item));
const uniqueItems = (items) => ascends(items) || new Set(items).size === items.length;
`;

const NOUNS: Record<string, string> = {
  string: "a string",
  number: "a number",
  integer: "an integer",
  array: "an array",
};

/** What a scalar or array schema demands beyond its JSON type. `hoist` names a constant made once for the module. */
export function ruleOf(schema: Schema, at: string, hoist: (expression: string) => string): Rule | undefined {
  const type = schema.type ?? "";
  const checks: [code: string, wording?: string][] = [];
  const add = (keyword: string, check: (limit: string) => [string, string]): void => {
    if (schema[keyword] !== undefined && schema[keyword] !== false) checks.push(check(String(schema[keyword])));
  };
  if (type === "integer") checks.push(["Number.isInteger($input)"]);
  if (type === "number") checks.push(["Number.isFinite($input)"]);
  add("minimum", (limit) => [`$input >= ${limit}`, `at least ${limit}`]);
  add("maximum", (limit) => [`$input <= ${limit}`, `at most ${limit}`]);
  add("exclusiveMinimum", (limit) => [`$input > ${limit}`, `above ${limit}`]);
  add("exclusiveMaximum", (limit) => [`$input < ${limit}`, `below ${limit}`]);
  add("minLength", (limit) => [
    `minLength($input, ${limit})`,
    limit === "1" ? "not empty" : `${limit} characters or more`,
  ]);
  add("maxLength", (limit) => [`maxLength($input, ${limit})`, `${limit} characters or fewer`]);
  add("minItems", (limit) => [`$input.length >= ${limit}`, limit === "1" ? "not empty" : `${limit} items or more`]);
  add("maxItems", (limit) => [`$input.length <= ${limit}`, `${limit} items or fewer`]);
  add("uniqueItems", () => ["uniqueItems($input)", "without repeats"]);
  add("pattern", (source) => [`${hoist(String(new RegExp(source, "u")))}.test($input)`, `matching ${source}`]);
  if (schema.not) {
    const excluded = keywordsOf(schema.not).length === 1 ? literalsOf(schema.not) : undefined;
    if (!excluded) refuse(at, '"not" takes only "const" or "enum"');
    checks.push([`!${hoist(`new Set(${JSON.stringify(excluded)})`)}.has($input)`, "other than the reserved names"]);
  }
  if (checks.length === 0) return undefined;
  // Nearly every integer is bounded by what a double holds, which no reader needs to be told.
  const limits = checks
    .flatMap(([, wording]) => wording ?? [])
    .filter((words) => !words.endsWith(`${Number.MAX_SAFE_INTEGER}`));
  const noun =
    type === "integer" && schema.maximum === Number.MAX_SAFE_INTEGER ? "a safe integer" : (NOUNS[type] ?? type);
  return {
    target: type === "integer" ? "number" : type,
    code: checks.map(([code]) => code).join(" && "),
    wording: limits.length > 0 ? `${noun} (${limits.join(", ")})` : noun,
  };
}
