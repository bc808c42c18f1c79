import { sha256 } from "@afterrun/contracts";
import type { Detector } from "./detector.ts";
import type { FinishedCall } from "./finished-call.ts";
import type { Mark } from "./meter.ts";

/** The last turn ends while its last test, build or lint command is failing. */
export const endedFailing: Detector = {
  version: "1",
  start(meter) {
    let failing: { since: Mark; last: FinishedCall } | undefined;
    let end: Mark | undefined;
    return {
      event(event) {
        if (event.type === "turn.start") failing = end = undefined;
        // A cancel is the person's choice, and a kill is a cut-off.
        else if (event.type === "turn.end" && !["cancelled", "interrupted", "forked"].includes(event.outcome))
          end = meter.after(event);
      },
      call(finished) {
        if (!finished.shell?.check || !finished.result.exit || end || finished.start.turn !== finished.end.turn) return;
        failing =
          finished.checkVerdict === "failed" ? { since: failing?.since ?? finished.start, last: finished } : undefined;
      },
      finish() {
        const check = failing?.last.shell?.check;
        if (!failing || !check || !end) return [];
        const { since, last } = failing;
        return [
          {
            severity: "high",
            reason: `the run ended with its last ${check.kind} command failing, ${last.failure}`,
            signature: sha256(check.identity),
            command: last.call.command,
            ...meter.span([since, last.start, last.end, end]),
          },
        ];
      },
    };
  },
};
