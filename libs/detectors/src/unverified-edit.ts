import type { Detector } from "./detector.ts";
import type { FinishedCall } from "./finished-call.ts";
import type { Mark } from "./meter.ts";
import { anyOf } from "./patterns.ts";

/** Prose, pictures, data and scratch files: nothing can be run to verify them. */
const NOT_CODE = anyOf(
  "i",
  /(?<!CMakeLists)\.(?:md[xc]?|markdown|te?xt|rst|adoc|org|tex|rtf|csv|tsv|svg|png|jpe?g|diff|patch|example)$/,
  /(?:^|[/\\])(?:readme|licen[cs]e(?:-\w+)?|copying|changelog|notice|authors|contributing|codeowners|todo)$/,
  /(?:^|[/\\])(?:\.\w+ignore|\.gitattributes|\.gitkeep|commit_editmsg)$|^\/tmp\/[^/]+$|^\/dev\/null$/,
  // A variable, or what `find` fills in, may stand for any of these.
  /\$\{?\w+\}?$|^(?:\{\}|[+;])$/,
);

/** Tools that afterrun does not know, but whose names say that they run something. */
const RUNNING_TOOL = /test|run|exec|lint|build|check|diagnos|browser|terminal/i;

const runsSomething = ({ call, shell }: FinishedCall): boolean =>
  shell ? shell.runs : call.kind === "delegate" || (call.kind === "other" && RUNNING_TOOL.test(call.name));

/** The last turn edits code and runs nothing afterwards. */
export const unverifiedEdit: Detector = {
  version: "1",
  start(meter) {
    let edits: [start: Mark, end: Mark][] = [];
    let end: Mark | undefined;
    return {
      event(event) {
        if (event.type === "turn.start") [edits, end] = [[], undefined];
        // A turn that ended any other way never had the chance.
        else if (event.type === "turn.end" && event.outcome === "completed") end = meter.after(event);
        // A command that goes on in the background is a run, though it may never finish.
        else if (event.type === "tool.result" && event.background) edits = [];
      },
      call(finished) {
        if (runsSomething(finished)) edits = [];
        else if (finished.changedFiles && finished.editedPaths.some((path) => !NOT_CODE.test(path)))
          edits.push([finished.start, finished.end]);
      },
      finish() {
        if (edits.length === 0 || !end) return [];
        const times = edits.length === 1 ? "" : ` ${edits.length} times`;
        return [
          {
            severity: "low",
            reason: `the last turn edited code${times} and ran nothing afterwards`,
            signature: null,
            ...meter.span([...edits.flat(), end]),
          },
        ];
      },
    };
  },
};
