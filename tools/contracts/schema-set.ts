import { globSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";

export type Literal = string | number | boolean | null;

/** The keywords that the generator reads. Anything else in a schema is refused by name. */
export interface Schema {
  [keyword: string]: unknown;
  $ref?: string;
  $defs?: Record<string, Schema>;
  title?: string;
  description?: string;
  type?: string;
  const?: Literal;
  enum?: Literal[];
  not?: Schema;
  oneOf?: Schema[];
  anyOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema | false>;
  required?: string[];
  additionalProperties?: Schema | boolean;
}

export interface Definition {
  name: string;
  module: string;
  schema: Schema;
}

export const SCHEMA_SUFFIX = ".schema.json";
const ANNOTATIONS = new Set(["$schema", "$id", "$comment", "$defs", "title", "description", "examples", "default"]);

export function refuse(at: string, why: string): never {
  throw new Error(`${at}: ${why}`);
}

export const keywordsOf = (schema: Schema): string[] => Object.keys(schema).filter((key) => !ANNOTATIONS.has(key));
export const schemaId = (module: string): string => `afterrun://schemas/${module}${SCHEMA_SUFFIX}`;

/** A folder of schemas. A module is a schema's path without its suffix; files load when first referred to. */
export class SchemaSet {
  readonly #folder: string;
  readonly #files = new Map<string, Schema>();
  readonly #owners = new Map<string, string>();

  constructor(folder: string) {
    this.#folder = folder;
  }

  modules(): string[] {
    return globSync(`**/*${SCHEMA_SUFFIX}`, { cwd: this.#folder })
      .map((path) => path.replaceAll("\\", "/").slice(0, -SCHEMA_SUFFIX.length))
      .toSorted();
  }

  /** The titled top level of a file, which gets a validator. A file of shared definitions has none. */
  root(module: string): Definition | undefined {
    const schema = this.#file(module);
    if (schema.title !== undefined) return { name: schema.title, module, schema };
    if (keywordsOf(schema).length > 0) refuse(module, 'a top-level shape needs a "title" to name its type');
    return undefined;
  }

  definitions(module: string): Definition[] {
    const root = this.root(module);
    const shared = Object.entries(this.#file(module).$defs ?? {}).map(([name, schema]) => ({ name, module, schema }));
    return root ? [root, ...shared] : shared;
  }

  resolve(ref: string): Definition {
    const [file = "", pointer] = ref.split("#");
    const module = file.slice(0, -SCHEMA_SUFFIX.length);
    const found = pointer
      ? this.definitions(module).find(({ name }) => pointer === `/$defs/${name}`)
      : this.root(module);
    return found ?? refuse(ref, "refers to neither a titled file nor one of its $defs");
  }

  dereference(schema: Schema): Schema {
    if (schema.$ref === undefined) return schema;
    if (keywordsOf(schema).length > 1) refuse(schema.$ref, 'keywords beside "$ref"');
    return this.dereference(this.resolve(schema.$ref).schema);
  }

  #file(module: string): Schema {
    const known = this.#files.get(module);
    if (known) return known;
    const path = module + SCHEMA_SUFFIX;
    const absolute = (ref: string): string => (ref.startsWith("#") ? path + ref : posix.join(posix.dirname(path), ref));
    const schema: Schema = JSON.parse(readFileSync(join(this.#folder, path), "utf8"), (key, value: unknown) =>
      key === "$ref" && typeof value === "string" ? absolute(value) : value,
    );
    if (schema.$id !== schemaId(module)) refuse(path, `"$id" must be ${schemaId(module)}`);
    this.#files.set(module, schema);
    for (const { name } of this.definitions(module)) {
      if (!/^[A-Z][A-Za-z0-9]*$/.test(name)) refuse(path, `"${name}" is not a PascalCase type name`);
      if (this.#owners.has(name)) refuse(path, `"${name}" is already defined in ${this.#owners.get(name)}`);
      this.#owners.set(name, module);
    }
    return schema;
  }
}
