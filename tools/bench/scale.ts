import { type Bench, type InputName, OLDEST_NODE, scanOf, seconds, type Table, times } from "./bench.ts";
import { footprint, race } from "./measure.ts";

export function measureMemory(bench: Bench): Table {
  const inputs: InputName[] = ["a DSH log of 1 GB", "a pi log of 1 GB", "20,000 DSH logs"];
  const measure = (name: InputName, node: string): string => {
    const invocation = bench.node(scanOf(bench.home(name)), { node });
    invocation.prepare?.();
    const { ms, megabytes } = footprint(invocation);
    return `${seconds(ms)}, ${Math.round(megabytes)} MB`;
  };
  return [
    ["Cold scan of", "Node 24", "Node 20"],
    ...inputs.map((name) => [name, measure(name, process.execPath), measure(name, OLDEST_NODE)]),
  ];
}

export function measureGrowth(bench: Bench): Table {
  const pairs: [InputName, InputName][] = [
    ["100 DSH logs", "1,000 DSH logs"],
    ["1,000 DSH logs", "10,000 DSH logs"],
    ["20 pi logs", "200 pi logs"],
  ];
  const rows = pairs.map(([few, many]) => {
    const { small, large } = race(
      { small: bench.node(scanOf(bench.home(few))), large: bench.node(scanOf(bench.home(many))) },
      3,
    );
    return [`${few} to ${many}`, seconds(small), seconds(large), times(large / small)];
  });
  return [["Ten times the input", "Before", "After", "Growth"], ...rows];
}
