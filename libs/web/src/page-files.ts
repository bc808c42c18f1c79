import { readFile } from "node:fs/promises";
import { packageFile } from "@afterrun/contracts";
import { Hono } from "hono";
import { getMimeType } from "hono/utils/mime";

const FILES = { "/": "index.html", "/main.js": "main.js", "/main.css": "main.css", "/icon.svg": "icon.svg" };

/** The bundled page. It holds no data, so it needs no token. */
export function pageFiles(): Hono {
  const routes = new Hono();
  for (const [path, name] of Object.entries(FILES))
    routes.get(path, async (context) =>
      context.body(await readFile(packageFile(`dist/page/${name}`), "utf8"), 200, {
        "Content-Type": getMimeType(name) ?? "text/plain",
      }),
    );
  return routes;
}
