import { existsSync } from "node:fs";
import { join } from "node:path";

/** Reference material beside the checkout. Conformance tests report a skip without it. */
export const sharedPath = (...segments) => join(import.meta.dirname, "../../../shared", ...segments);
export const hasShared = existsSync(sharedPath("corpus"));
