import type { Detector } from "./detector.ts";
import { foldTurnEndings } from "./turn-endings.ts";

/** A turn ends because the reply reached the output limit. */
export const tokenLimit: Detector = {
  version: "1",
  start: (meter) =>
    foldTurnEndings(meter, (end) => (end?.outcome === "token-limit" ? "a turn ended on the output limit" : undefined)),
};
