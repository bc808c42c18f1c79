import type { Scope, Totals } from "@afterrun/contracts";
import { describeDiagnostic, formatCount, localTime, plural } from "@afterrun/scan/wording";
import { dotted } from "../parts.tsx";

export function scopeName({ workspace, since, until }: Scope): string {
  return dotted(
    workspace === null ? "All workspaces" : `Workspace ${workspace}`,
    since !== null && `from ${localTime(since)}`,
    until !== null && `to ${localTime(until)}`,
  );
}

/** What was there and was not read, or was read only at the operator's word. */
export function scopeWarnings({ sources, ignorable }: Scope): string[] {
  const unlisted = sources.filter(
    ({ state, origin }) => state !== "found" && (state !== "missing" || origin.startsWith("--")),
  );
  return [
    ...unlisted.map(({ kind, state }) => `The folder of ${kind} logs is ${state}`),
    ...sources.flatMap(({ diagnostics }) => diagnostics.map(describeDiagnostic)),
    ...ignorable.map((type) => `Events of type ${type} are qualified by \`--ignorable\``),
  ];
}

export function omissionsOf({ leftOut }: Totals): string[] {
  const phrases: [count: number, phrase: string][] = [
    [leftOut.rejectedLogs, plural(leftOut.rejectedLogs, "rejected log")],
    [leftOut.incompleteSessions, `whatever ${plural(leftOut.incompleteSessions, "incomplete session")} did not log`],
    [leftOut.requestsWithoutUsage, `${plural(leftOut.requestsWithoutUsage, "request")} of unknown size`],
    [
      leftOut.unpricedTokens,
      `${formatCount(leftOut.unpricedTokens)} unpriced tokens of ${leftOut.unpricedModels.join(", ")}`,
    ],
  ];
  return phrases.flatMap(([count, phrase]) => (count > 0 ? phrase : []));
}
