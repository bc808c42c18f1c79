export type PathSegment = string | number;

const WORD = /^\$?[A-Za-z]{0,20}\d{0,3}$/;

/** Whether a key or type name reads as a programmer's name. Anything else may be content, and is never shown. */
export function isNameShaped(text: string): boolean {
  const words = text.split(/[-_./:]|(?<=[a-z]\d{0,3})(?=[A-Z])/);
  return text.length <= 64 && words.length <= 8 && words.every((word) => WORD.test(word)) && /^[A-Za-z_$]/.test(text);
}

/** `data.items[2].id`. A key that is not shaped like a name is written `<key>`; the top level is the empty string. */
export function formatPath(segments: readonly PathSegment[]): string {
  return segments
    .map((segment) => (typeof segment === "number" ? `[${segment}]` : `.${isNameShaped(segment) ? segment : "<key>"}`))
    .join("")
    .replace(/^\./, "");
}

/** Reads the accessor that typia reports, such as `$input.data["odd key"][0]`. */
export function parseAccessor(accessor: string): PathSegment[] {
  const steps = accessor.slice("$input".length).matchAll(/\.([^.[]+)|\[(\d+|"(?:[^"\\]|\\.)*")\]/gs);
  return Array.from(steps, ([, name, literal = ""]): PathSegment => name ?? JSON.parse(literal));
}
