import { canonicalDigest } from "@afterrun/contracts";
import { safeLabel } from "@afterrun/session";
import { type Detector, type Draft, isInstruction } from "./detector.ts";
import type { FinishedCall } from "./finished-call.ts";
import type { Mark, Meter } from "./meter.ts";
import { fingerprintOf } from "./output.ts";

const TRIES = 3;
/** Of calls that have failed and may fail again, only the latest are remembered. */
const MAX_STREAKS = 64;

/** One call failing one way. */
interface Streak {
  signature: string;
  name: string;
  failure: string;
  command: string | undefined;
  isProgram: boolean;
  tries: [start: Mark, end: Mark][];
}

/** Streaks whose tries interleave. The first to reach the threshold names the loop. */
type Loop = [Streak, ...Streak[]];

const lastSeq = (loop: Loop): number => Math.max(...loop.map(({ tries }) => tries.at(-1)?.[1].seq ?? 0));

/** An agent rewords an edit that does not apply, so edits of one file count as one call. */
function identityOf(finished: FinishedCall): string {
  const paths = finished.call.kind === "edit" ? finished.editedPaths : [];
  return paths.length > 0 ? canonicalDigest([finished.call.name, paths]) : finished.signature;
}

function draftOf(loop: Loop, meter: Meter): Draft {
  const [{ signature, name, failure, command, tries }] = loop;
  const calls = new Set(loop.filter(({ isProgram }) => !isProgram).map((streak) => streak.signature)).size;
  const cycle = calls > 1 ? ` in a cycle of ${calls} calls` : "";
  return {
    severity: "high",
    reason: `${safeLabel(name)} failed the same way ${tries.length} times${cycle}, ${failure}`,
    signature,
    attempts: tries.length,
    command,
    ...meter.span(loop.flatMap((streak) => streak.tries.flat())),
  };
}

/** The same call fails the same way three times, with no edit, instruction or waiting between. */
export const repeatedFailure: Detector = {
  version: "1",
  start(meter) {
    const streaks = new Map<string, Streak>();
    const loops: Loop[] = [];

    function noteFailure(finished: FinishedCall): void {
      const { call, result, start, end, failure } = finished;
      const signature = identityOf(finished);
      const key = `${signature} ${failure} ${fingerprintOf(result.output ?? "")}`;
      const streak = streaks.get(key) ?? {
        signature,
        name: call.name,
        failure,
        command: call.command,
        isProgram: call.kind === "code",
        tries: [],
      };
      // Edits sent together in one reply fail together; none of them is a retry.
      if (call.kind === "edit" && call.parentCall === undefined && streak.tries.at(-1)?.[0].requests === start.requests)
        return;
      streaks.delete(key);
      streaks.set(key, streak);
      if (streaks.size > MAX_STREAKS) streaks.delete(streaks.keys().next().value as string);
      if (streak.tries.push([start, end]) !== TRIES) return;
      const loop = loops.at(-1);
      if (loop && loop.length < MAX_STREAKS && lastSeq(loop) >= (streak.tries[0]?.[1].seq ?? 0)) loop.push(streak);
      else loops.push([streak]);
    }

    function noteSuccess(finished: FinishedCall): void {
      if (![...streaks.values()].some(({ name }) => name === finished.call.name)) return;
      const { signature } = finished;
      for (const [key, streak] of streaks) if (streak.signature === signature) streaks.delete(key);
    }

    return {
      event(event) {
        if (streaks.size > 0 && (isInstruction(event) || event.type === "branch")) streaks.clear();
      },
      call(finished) {
        const { call, result, shell, failed } = finished;
        const isWaiting = call.kind === "wait" || shell?.waits;
        // A line such as `mkdir -p out && ./build` changes files, but nothing new when it is only run again.
        if (!isWaiting && failed && finished.changedFiles && finished.editedPaths.length === 0) {
          const { signature } = finished;
          for (const [key, streak] of streaks) if (streak.signature !== signature) streaks.delete(key);
          return noteFailure(finished);
        }
        // A subagent may have edited anything.
        if (isWaiting || finished.changedFiles || (call.kind === "delegate" && !failed)) streaks.clear();
        else if (!failed) noteSuccess(finished);
        // A background command's output is not in its result, so how it failed is unknown.
        else if (result.output !== undefined || !shell) noteFailure(finished);
      },
      finish: () => loops.map((loop) => draftOf(loop, meter)),
    };
  },
};
