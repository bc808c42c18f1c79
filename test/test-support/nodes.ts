import { join } from "node:path";

/** The oldest and the newest Node that the built product is tested on. Both come from lockfiles. */
export const NODES = {
  20: join(import.meta.dirname, "../../tools/oldest-node/node_modules/.bin/node"),
  24: process.execPath,
};
