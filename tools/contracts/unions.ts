import { isDeepStrictEqual } from "node:util";
import { keywordsOf, type Literal, refuse, type Schema, type SchemaSet } from "./schema-set.ts";

export type UnionKeyword = "oneOf" | "anyOf";

export const unionKeyword = (schema: Schema): UnionKeyword | undefined =>
  schema.oneOf ? "oneOf" : schema.anyOf ? "anyOf" : undefined;

export const literalsOf = (schema: Schema): Literal[] | undefined =>
  schema.const === undefined ? schema.enum : [schema.const];

export function jsonTypesOf(schema: Schema): string[] {
  const types = literalsOf(schema)?.map((value) => (value === null ? "null" : typeof value)) ?? [schema.type ?? "any"];
  return [...new Set(types.map((type) => (type === "integer" ? "number" : type)))];
}

const distinct = (values: unknown[]): boolean => new Set(values).size === values.length;

/** The arms of a union, each holding the keywords that stood beside the union. */
export function armsOf(set: SchemaSet, union: Schema, at: string): Schema[] {
  const keyword = unionKeyword(union) ?? refuse(at, "not a union");
  const shared = keywordsOf(union).filter((key) => key !== keyword);
  const base = Object.fromEntries(shared.map((key) => [key, union[key]]));
  return (union[keyword] ?? []).map((arm) => (shared.length > 0 ? merge(set, base, arm, at) : arm));
}

/** The arms with nested unions opened, as TypeScript will see them. */
export function flatArmsOf(set: SchemaSet, union: Schema, at: string): Schema[] {
  return armsOf(set, union, at).flatMap((arm) => {
    const target = set.dereference(arm);
    if (!unionKeyword(target)) return [target];
    const nested = flatArmsOf(set, target, at);
    const objects = nested.filter((candidate) => candidate.type === "object");
    if (unionKeyword(target) !== unionKeyword(union) && objects.length > 1 && !discriminant(set, objects))
      refuse(at, "oneOf and anyOf are nested, and the inner arms may overlap");
    return nested;
  });
}

function merge(set: SchemaSet, base: Schema, narrowing: Schema, at: string): Schema {
  const merged = { ...set.dereference(base) };
  const target = set.dereference(narrowing);
  const keywords = keywordsOf(merged);
  if (keywords.length === 0 || (keywords.join() === "type" && merged.type === target.type)) return narrowing;
  for (const key of keywordsOf(target)) {
    const allowed = literalsOf(merged);
    if (key === "required") merged.required = [...new Set([...(merged.required ?? []), ...(target.required ?? [])])];
    else if (key === "properties") merged.properties = mergeProperties(set, merged, target, at);
    else if ((key === "const" || key === "enum") && allowed) {
      delete merged.const;
      merged.enum = allowed.filter((value) => literalsOf(target)?.includes(value));
    } else if (key === "additionalProperties" || (key in merged && !isDeepStrictEqual(merged[key], target[key])))
      refuse(at, `cannot merge "${key}" into a union arm`);
    else merged[key] = target[key];
  }
  return target.description ? { ...merged, description: target.description } : merged;
}

function mergeProperties(set: SchemaSet, base: Schema, arm: Schema, at: string): Record<string, Schema | false> {
  const properties = { ...base.properties };
  for (const [name, narrowing] of Object.entries(arm.properties ?? {})) {
    const declared = properties[name];
    if (declared === undefined && base.additionalProperties !== undefined && base.additionalProperties !== true)
      refuse(at, `declare "${name}" beside the union`);
    if (declared !== false)
      properties[name] = declared && narrowing ? merge(set, declared, narrowing, `${at}/${name}`) : narrowing;
  }
  return properties;
}

function requiredProperty(set: SchemaSet, object: Schema, name: string): Schema | undefined {
  const property = object.required?.includes(name) ? object.properties?.[name] : undefined;
  return property ? set.dereference(property) : undefined;
}

export function tagsOf(set: SchemaSet, object: Schema, name: string): Literal[] | undefined {
  const property = requiredProperty(set, object, name);
  return property && literalsOf(property);
}

/** A key that every object requires, with constants that no two share. */
export function discriminant(set: SchemaSet, objects: Schema[]): string | undefined {
  return objects[0]?.required?.find((name) => {
    const tags = objects.map((object) => tagsOf(set, object, name));
    return tags.every((values) => values !== undefined) && distinct(tags.flat());
  });
}

/** The required scalar key that tells most arms apart, with its JSON type. */
export function sharedKey(set: SchemaSet, objects: Schema[], at: string): { name: string; type: string } {
  const candidates = (objects[0]?.required ?? []).flatMap((name) => {
    const types = new Set(objects.flatMap((object) => jsonTypesOf(requiredProperty(set, object, name) ?? {})));
    const [type = "any"] = types;
    const tags = new Set(objects.flatMap((object) => tagsOf(set, object, name) ?? [])).size;
    return types.size === 1 && ["string", "number", "boolean"].includes(type) ? [{ name, type, tags }] : [];
  });
  return (
    candidates.toSorted((a, b) => b.tags - a.tags)[0] ?? refuse(at, "object arms need one shared, required scalar")
  );
}

/** Splits arms into groups that typia can each tell apart by `name`. */
export function discriminatedGroups(set: SchemaSet, objects: Schema[], name: string): Schema[][] {
  const groups: Schema[][] = [];
  for (const object of objects) {
    const fitting = groups.find((group) => {
      const tags = [...group, object].map((member) => tagsOf(set, member, name));
      return tags.every((values) => values !== undefined) && distinct(tags.flat());
    });
    if (fitting) fitting.push(object);
    else groups.push([object]);
  }
  return groups;
}

/** typia cannot count how many scalar or array arms match, so they must not overlap. */
export function assertDisjoint(others: Schema[], at: string): void {
  const ranges = others.filter((arm) => !literalsOf(arm)).flatMap(jsonTypesOf);
  const literals = others.filter((arm) => literalsOf(arm));
  if (ranges.includes("any") || !distinct([...ranges, ...new Set(literals.flatMap(jsonTypesOf))]))
    refuse(at, "union arms need distinct JSON types");
  if (!distinct(literals.flatMap((arm) => literalsOf(arm) ?? []))) refuse(at, "union arms repeat a literal");
}
