import { packageFile } from "@afterrun/contracts";
import { build } from "esbuild";

/** Bundles the browser's page into dist/page/. */
export async function buildPage(): Promise<void> {
  await build({
    absWorkingDir: packageFile("libs/web/src/page"),
    entryPoints: ["index.html", "icon.svg", "main.tsx", { in: "styles/main.css", out: "main" }],
    loader: { ".html": "copy", ".svg": "copy" },
    outdir: packageFile("dist/page"),
    bundle: true,
    minify: true,
    format: "esm",
    target: ["chrome123", "firefox120", "safari17.5"],
    logLevel: "warning",
  });
}

if (import.meta.main) await buildPage();
