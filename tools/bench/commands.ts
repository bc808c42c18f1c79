import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { packageFile, type SessionList } from "@afterrun/contracts";
import { type Bench, CLI, type Home, type InputName, scopeOf, seconds, type Table, times } from "./bench.ts";
import { type Invocation, race, run } from "./measure.ts";

function firstRef(home: Home): string {
  const args = [CLI, "sessions", ...scopeOf(home), "--no-cache", "--limit", "1", "--format", "json"];
  const list: SessionList = JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }));
  return list.sessions[0]?.ref ?? "";
}

export function measureStart(bench: Bench): Table {
  const home = bench.home("one log");
  const { bare, ...commands } = race<"bare">(
    {
      bare: bench.node(["-e", ""]),
      ...{
        "--help": bench.node([CLI, "--help"]),
        "show, one log": bench.node([CLI, "show", firstRef(home), ...scopeOf(home)], { data: "start" }),
      },
    },
    4 * bench.rounds,
  );
  return [
    ["Start", "Time", `Of bare Node's ${seconds(bare)}`],
    ...Object.entries<number>(commands).map(([name, ms]) => [name, seconds(ms), times(ms / bare)]),
  ];
}

/** Each reads with a warm cache, and with an archive into which the input has been captured. */
function invocationsOn(bench: Bench, name: InputName): Record<string, Invocation> {
  const home = bench.home(name);
  const [ref, scope, data] = [firstRef(home), scopeOf(home), { data: name }];
  const command = (...args: string[]): Invocation => bench.node([CLI, ...args], data);
  const options = JSON.stringify({ home: home.path, allWorkspaces: true });
  const api = (call: string): Invocation =>
    bench.node(
      [
        "--input-type=module",
        "-e",
        `await (await import("${pathToFileURL(packageFile(`dist/${home.host}.mjs`))}")).${call}`,
      ],
      data,
    );
  run(command("capture", ...scope));
  return {
    "`scan`": command("scan", ...scope),
    "`scan --by day`": command("scan", "--by", "day", ...scope),
    "`scan --include-command-text`": command("scan", "--include-command-text", ...scope),
    "`sources`": command("sources", ...scope.slice(0, -1)),
    "`sessions`": command("sessions", ...scope),
    "`events`": command("events", ref, ...scope),
    "`show`": command("show", ref, ...scope),
    "`show --include-content`": command("show", ref, "--include-content", ...scope),
    "`facts`": command("facts", ...scope),
    "`drift`": command("drift", ...scope),
    "`capture`, first": bench.node([CLI, "capture", ...scope]),
    "`capture`, again": command("capture", ...scope),
    "`cases list`": command("cases", "list"),
    "`precision`": command("precision"),
    "`verify`": command("verify"),
    "API `scan`": api(`scan(${options})`),
    "API `readTimeline`": api(`readTimeline("${ref}", ${options})`),
  };
}

export function measureCommands(bench: Bench): Table {
  const inputs: InputName[] = ["one log", "1,000 DSH logs", "a log of 10,000 calls"];
  const results = inputs.map((name) => race(invocationsOn(bench, name), Math.min(3, bench.rounds)));
  return [
    ["Command", ...inputs],
    ...Object.keys(results[0] ?? {}).map((name) => [name, ...results.map((result) => seconds(result[name] ?? 0))]),
  ];
}
