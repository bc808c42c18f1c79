import { isProxy } from "node:util/types";

export const MAX_DEPTH = 16;
const MAX_VALUES = 4096;
const MAX_ITEMS = 256;

function refuse(what: string): never {
  throw new TypeError(`a retention manifest is plain JSON data, and this has ${what}`);
}

/** A deep-frozen copy of plain data. It runs none of the value's own code: no getter, proxy trap or `toJSON`. */
export function frozenPlainCopy(input: unknown): unknown {
  let values = 0;

  function copy(value: unknown, depth: number): unknown {
    if (++values > MAX_VALUES) refuse(`more than ${MAX_VALUES} values`);
    if (value === null || typeof value === "boolean") return value;
    if (typeof value === "string") return value.isWellFormed() ? value : refuse("a lone surrogate");
    // Adding 0 turns -0 into the 0 that would be written.
    if (typeof value === "number")
      return Number.isSafeInteger(value) ? value + 0 : refuse("a number that is not a safe integer");
    if (typeof value !== "object") refuse(`a value of type ${typeof value}`);
    if (depth >= MAX_DEPTH) refuse(`more than ${MAX_DEPTH} levels`);
    const entries = ownEntries(value).map(([key, member]) => [key, copy(member, depth + 1)] as const);
    return Object.freeze(Array.isArray(value) ? entries.map(([, member]) => member) : Object.fromEntries(entries));
  }

  return copy(input, 0);
}

function ownEntries(container: object): [string, unknown][] {
  if (isProxy(container)) refuse("a proxy");
  const isArray = Array.isArray(container);
  if (!(isArray ? [Array.prototype] : [Object.prototype, null]).includes(Object.getPrototypeOf(container)))
    refuse("an instance of a class");
  if (isArray && container.length > MAX_ITEMS) refuse(`an array of more than ${MAX_ITEMS} items`);
  const keys = Reflect.ownKeys(container).filter((key) => !isArray || key !== "length");
  if (isArray && (keys.length !== container.length || keys.some((key, index) => key !== String(index))))
    refuse("a sparse or decorated array");
  return keys.map((key) => {
    const property = Object.getOwnPropertyDescriptor(container, key) as PropertyDescriptor;
    if (typeof key === "symbol" || !property.enumerable || !("value" in property))
      refuse("an accessor, symbol or hidden property");
    return [key, property.value];
  });
}
