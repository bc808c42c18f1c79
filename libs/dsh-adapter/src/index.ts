export { createDshAdapter, type DshAdapterOptions, dshAdapter } from "./adapter.ts";
