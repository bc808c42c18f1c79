import type { Desk } from "@afterrun/capture";
import { AfterrunError, assertValid, isWebRunQuery, type WebPrompt } from "@afterrun/contracts";
import { readTimeline, type ScanOptions, scanOne } from "@afterrun/scan";
import { indexLogs } from "@afterrun/scan/select";
import { Hono } from "hono";
import type { GateKeeper } from "./gate-keeper.ts";
import { runListOf } from "./run-list.ts";
import type { Snapshots } from "./snapshots.ts";
import { assertShown, withheldNow, withoutWithheld, withTheirSubagents } from "./withholding.ts";

const REUSED_FOR_MS = 60_000;
/** Long enough for the scan that begins with the server to answer the page's first request. */
const FRESH_FOR_MS = 2000;

export function runRoutes(desk: Desk, keeper: GateKeeper, snapshots: Snapshots, options: ScanOptions): Hono {
  return new Hono()
    .get("/", async (context) => {
      const { token: _, ...query }: Record<string, unknown> = context.req.query();
      assertValid(isWebRunQuery, query);
      const maxAgeMs = query.reuse ? REUSED_FOR_MS : FRESH_FOR_MS;
      return context.json(runListOf(await snapshots.get({ ...query, withheld: withheldNow(desk), maxAgeMs }), query));
    })
    .get("/:ref", async (context) => {
      const timeline = await readTimeline(context.req.param("ref"), { ...options, ...keeper.gates });
      const frozen = withheldNow(desk);
      const withheld = frozen.size === 0 ? frozen : withTheirSubagents(frozen, await indexLogs(options));
      return context.json(withoutWithheld(timeline, withheld));
    })
    .get("/:ref/prompt", async (context) => {
      const ref = context.req.param("ref");
      assertShown(ref, withheldNow(desk));
      const log = await snapshots.find(ref);
      if (!log) throw new AfterrunError("UNKNOWN_SESSION", "that run is not in the latest list of runs");
      const scanned = keeper.gates.includeUserText ? await scanOne(log, { ...options, ...keeper.gates }) : undefined;
      return context.json({ text: scanned?.session?.firstPrompt } satisfies WebPrompt);
    });
}
