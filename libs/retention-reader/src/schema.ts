import schema from "../../../schemas/retention/v2/manifest.schema.json" with { type: "json" };
import { frozenPlainCopy } from "./plain-data.ts";

/** The manifest's JSON Schema, deep-frozen. It refers to no other schema. */
export const RETENTION_SCHEMA = /* @__PURE__ */ frozenPlainCopy(schema) as Readonly<Record<string, unknown>>;
