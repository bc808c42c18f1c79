export { startWebServer, type WebServer } from "./server.ts";
