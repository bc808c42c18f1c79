import type { DetectorName, Finding, SessionEvent, ToolCallEvent, ToolResultEvent } from "@afterrun/contracts";
import type { LogReading } from "@afterrun/session";
import { cutOff } from "./cut-off.ts";
import type { DetectionOptions, Detector } from "./detector.ts";
import { economicalFix } from "./economical-fix.ts";
import { endedFailing } from "./ended-failing.ts";
import { logEvidenceLoss } from "./evidence-loss.ts";
import { FinishedCall } from "./finished-call.ts";
import { type Mark, Meter } from "./meter.ts";
import { providerFailure } from "./provider-failure.ts";
import { repeatedFailure } from "./repeated-failure.ts";
import { tokenLimit } from "./token-limit.ts";
import { unverifiedEdit } from "./unverified-edit.ts";

const DETECTORS: Record<DetectorName, Detector> = {
  "repeated-failure": repeatedFailure,
  "ended-failing": endedFailing,
  "unverified-edit": unverifiedEdit,
  "cut-off": cutOff,
  "provider-failure": providerFailure,
  "token-limit": tokenLimit,
  "evidence-loss": logEvidenceLoss,
  "economical-fix": economicalFix,
};

export interface Detection {
  push(event: SessionEvent): void;
  finish(reading: LogReading): Finding[];
}

/** Runs every detector over one session. Inherited events are never its own incidents or spend. */
export function createDetection(options: DetectionOptions = {}): Detection {
  const meter = new Meter();
  const folds = Object.entries(DETECTORS).map(([name, { version, start }]) => ({
    detector: name as DetectorName,
    version,
    fold: start(meter, options),
  }));
  const pending = new Map<number, { call: ToolCallEvent; start: Mark; result?: ToolResultEvent }>();

  const eventFolds = folds.flatMap(({ fold }) => fold.event ?? []);
  const callFolds = folds.flatMap(({ fold }) => fold.call ?? []);

  function settle(result: ToolResultEvent, end: Mark): void {
    const made = pending.get(result.call);
    if (!made) return;
    pending.delete(result.call);
    if (result.unfinished || result.exit?.stopped) return;
    const finished = new FinishedCall(made.call, made.start, result, end);
    for (const take of callFolds) take(finished);
  }

  return {
    push(event) {
      if (event.inherited) return;
      meter.count(event);
      switch (event.type) {
        case "model.request":
        case "assistant.message":
          return;
        case "tool.call":
          pending.set(event.call, { call: event, start: meter.beforeCall(event) });
          return;
        case "tool.result": {
          if (!event.background) return settle(event, meter.after(event));
          const made = pending.get(event.call);
          if (made) made.result = { ...event, output: undefined };
          break;
        }
        case "command.exit": {
          const result = pending.get(event.call)?.result;
          return result && settle({ ...result, exit: event.exit }, meter.after(event));
        }
      }
      for (const take of eventFolds) take(event);
    },
    finish: (reading) =>
      folds.flatMap(({ detector, version, fold }) => {
        const occurrences = new Map<string, number>();
        return fold.finish(reading).map((draft) => {
          const key = `${draft.turn} ${draft.signature}`;
          const occurrence = (occurrences.get(key) ?? 0) + 1;
          occurrences.set(key, occurrence);
          return { detector, version, occurrence, ...draft };
        });
      }),
  };
}
