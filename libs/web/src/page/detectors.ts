import type { DetectorName } from "@afterrun/contracts";

/** What each detector looks for, in a line. */
export const DETECTOR_SUMMARIES: Record<DetectorName, string> = {
  "repeated-failure": "The same call fails the same way, three times or more",
  "ended-failing": "The run ends while its last check is failing",
  "unverified-edit": "The last turn edits code and runs nothing afterwards",
  "cut-off": "A turn was killed",
  "provider-failure": "A turn ends on a provider error that no retry mended",
  "token-limit": "A turn ends on the output limit",
  "evidence-loss": "A log is torn, rejected or has lost bytes",
  "economical-fix": "A failing check is made to pass within the given limit",
};
