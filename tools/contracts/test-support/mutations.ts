import * as fc from "fast-check";

const LENGTH_LIMITS = [128, 512, 4000, 4096];
const EDGE_VALUES = [
  ...[null, true, false, 0, -0, 1, 2, -1, 1.5, 2 ** 31, 2 ** 53 - 1, 2 ** 53, 1e300, Number.POSITIVE_INFINITY],
  ...["", "x", "é", "😀", "\ud800", "x\n", "\u007f", "f".repeat(64), `${"f".repeat(64)}\n`],
  ...LENGTH_LIMITS.flatMap((limit) => ["😀".repeat(limit), "x".repeat(limit + 1)]),
  ...[[], [1], ["x"], [[]], [[0, 1]], {}, { x: 1 }],
  Array.from({ length: 257 }, (_, index) => index.toString(16).padStart(64, "0")),
];
const EDGE_KEYS = ["x", "", "__proto__", "constructor", "length"];

const isContainer = (value) => typeof value === "object" && value !== null;

/** Every path into a value, looking at the first few members of each array. */
function* pathsOf(value, path = []) {
  yield [path, value];
  if (!isContainer(value)) return;
  for (const key of Array.isArray(value) ? value.slice(0, 4).keys() : Object.keys(value))
    yield* pathsOf(value[key], [...path, key]);
}

/** A copy with the value at `path` changed. `Object.fromEntries` keeps `__proto__` an own key, as JSON.parse does. */
function edited(value, [key, ...rest], change) {
  if (key === undefined) return change(value);
  if (Array.isArray(value)) return value.with(key, edited(value[key], rest, change));
  return Object.fromEntries(Object.entries(value).map(([k, v]) => [k, k === key ? edited(v, rest, change) : v]));
}

/** What one edit can make of a value. `seen` lends the values that the same key has in other samples. */
function* editsOf(value, key, seen) {
  yield* EDGE_VALUES;
  yield* seen.get(key) ?? [];
  if (Array.isArray(value)) yield* [value.slice(1), [...value, ...value.slice(0, 1)]];
  else if (isContainer(value)) {
    const entries = Object.entries(value);
    for (const index of entries.keys()) yield Object.fromEntries(entries.toSpliced(index, 1));
    for (const extra of EDGE_KEYS) yield Object.fromEntries([...entries, [extra, 1]]);
    for (const sibling of seen.get(key) ?? [])
      if (isContainer(sibling))
        for (const entry of Object.entries(sibling)) yield Object.fromEntries([...entries, entry]);
  }
}

function valuesByKey(samples) {
  const seen = new Map();
  for (const sample of samples)
    for (const [path, value] of pathsOf(sample)) {
      const values = seen.get(path.at(-1)) ?? new Map();
      if (values.size < 12) seen.set(path.at(-1), values.set(JSON.stringify(value), value));
    }
  return new Map([...seen].map(([key, values]) => [key, [...values.values()]]));
}

/** Every single edit of every sample. Random edits alone rarely land on a boundary. */
export function* singleEdits(samples) {
  const seen = valuesByKey(samples);
  for (const sample of samples)
    for (const [path, value] of pathsOf(sample))
      for (const replacement of editsOf(value, path.at(-1), seen)) yield edited(sample, path, () => replacement);
}

/** Values up to three edits away from a sample. */
export function mutants(samples) {
  const seen = valuesByKey(samples);
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 3 });
  return fc.tuple(fc.constantFrom(...samples), edits).map(([sample, choices]) =>
    choices.reduce((current, [place, choice]) => {
      const paths = [...pathsOf(current)];
      const [path, value] = paths[place % paths.length];
      const options = [...editsOf(value, path.at(-1), seen)];
      return edited(current, path, () => options[choice % options.length]);
    }, sample),
  );
}
