import type { WebRun } from "@afterrun/contracts";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useKeys } from "../keys.ts";
import { largest } from "../parts.tsx";
import { go, remember, useRemembered } from "../route.ts";
import { VirtualList } from "../virtual-list.tsx";
import { CompareBar, MOST_COMPARED } from "./compare-bar.tsx";
import { RunRow } from "./run-row.tsx";

export function RunTable({ runs, params }: { runs: WebRun[]; params: URLSearchParams }): JSX.Element {
  const [at, setAt] = useState(params.get("at") ?? "");
  const [picked, setPicked] = useState(params.get("picked")?.split(",") ?? []);
  const indexOf = useMemo(() => new Map(runs.map(({ ref }, index) => [ref, index])), [runs]);
  const costliest = useMemo(() => largest(runs.map(({ cost }) => cost?.usd ?? 0)), [runs]);
  const cursor = indexOf.get(at) ?? 0;
  const current = runs[cursor] as WebRun;
  useRemembered({ at: indexOf.has(at) ? at : "", picked: picked.join() });

  const toggle = (ref: string): void =>
    setPicked(
      picked.includes(ref) ? picked.filter((other) => other !== ref) : [...picked, ref].slice(0, MOST_COMPARED),
    );
  const leaveFor = (ref: string): void => remember({ at: ref, picked: picked.join() });
  useKeys({
    x: () => toggle(current.ref),
    Enter() {
      leaveFor(current.ref);
      go(`#/run/${current.ref}`);
    },
  });

  return (
    <section class="runs panel">
      <div class="run heading" aria-hidden="true">
        <span />
        <span class="what">
          <span>Run</span>
          <span class="wide">What went wrong, worst first</span>
        </span>
        <span class="wide">Workspace</span>
        <span class="wide">Started</span>
        <span class="number wider">Time</span>
        <span class="number wide">Calls</span>
        <span class="number wider">Tokens</span>
        <span class="number">Cost</span>
      </div>
      <VirtualList
        label="Runs, worst first"
        count={runs.length}
        cursor={cursor}
        onCursor={(index) => setAt(runs[index]?.ref ?? "")}
        row={(index) => {
          const run = runs[index] as WebRun;
          const isPicked = picked.includes(run.ref);
          return (
            <RunRow
              run={run}
              costliest={costliest}
              isPicked={isPicked}
              onPick={isPicked || picked.length < MOST_COMPARED ? () => toggle(run.ref) : undefined}
              onOpen={() => leaveFor(run.ref)}
            />
          );
        }}
      />
      {picked.length > 0 && <CompareBar refs={picked} onClear={() => setPicked([])} />}
    </section>
  );
}
