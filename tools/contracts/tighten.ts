const KEY_LOOP =
  /(?:__typia_transform__isBetween\._isBetween\(Object\.keys\(input\)\.length, \d+, \d+\) && )?Object\.keys\(input\)\.every\(\(?key\)? => \{\s*(?:if \((\[(?:"(?:[^"\\]|\\.)*"(?:, )?)*\])\.some\(\(?prop\)? => key === prop\)\)\s*return true;\s*)?const value = input\[key\];\s*return (true|false);\s*\}\)/g;

const HAS_ONLY_KEYS = `const hasOnlyKeys = (input, known) => {
  for (const key in input) if (!known.has(key)) return false;
  return true;
};
`;

/**
 * typia checks an object's keys by building an array and a closure for each key, even when any key is allowed.
 * This puts the same test in a form that allocates nothing. The tests against Ajv run on the result.
 */
export function tighten(javascript: string): string {
  const keySets = new Map<string, string>();
  const body = javascript.replace(KEY_LOOP, (_loop, known: string = "[]", othersPass: string) => {
    if (othersPass === "true") return "true";
    if (!keySets.has(known)) keySets.set(known, `keys${keySets.size}`);
    return `hasOnlyKeys(input, ${keySets.get(known)})`;
  });
  const declarations = [...keySets].map(([known, name]) => `const ${name} = new Set(${known});\n`);
  return HAS_ONLY_KEYS + declarations.join("") + body;
}
