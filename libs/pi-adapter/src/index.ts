export { piAdapter } from "./adapter.ts";
