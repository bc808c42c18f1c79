import type { Incident } from "@afterrun/contracts";
import { totalTokens } from "@afterrun/session";
import type { CollectedLog } from "./collect.ts";
import { SEVERITY_RANK, wentWrong } from "./incidents.ts";
import { type Prices, tokensOf } from "./prices.ts";
import type { ScannedSession } from "./rows.ts";

/** A root session, then its subagents, each before its own. */
export type Run = [root: ScannedSession, ...subagents: ScannedSession[]];

const byCreation = (a: CollectedLog, b: CollectedLog): number =>
  (a.identity.createdAt ?? 0) - (b.identity.createdAt ?? 0) || (a.identity.ref < b.identity.ref ? -1 : 1);

export const newestFirst = (a: CollectedLog, b: CollectedLog): number => byCreation(b, a);

/** Gives the sessions that a log delegated to, oldest first. */
export function subagentIndex<Log extends CollectedLog>(logs: Log[]): (parent: CollectedLog) => Log[] {
  const children = new Map<string, Log[]>();
  for (const log of logs) {
    const { parentDigest } = log.identity;
    if (parentDigest !== undefined && !children.get(parentDigest)?.push(log)) children.set(parentDigest, [log]);
  }
  return ({ identity }) => children.get(identity.idDigest)?.toSorted(byCreation) ?? [];
}

/** Links subagents to their parents and sums each run on its root. A subagent whose parent is not here is a root. */
export function gatherRuns(sessions: ScannedSession[], prices: Prices): Run[] {
  const subagentsOf = subagentIndex(sessions);
  const ids = new Set(sessions.map(({ identity }) => identity.idDigest));
  const roots = sessions.filter(({ identity }) => !ids.has(identity.parentDigest ?? ""));
  const placed = new Set<ScannedSession>();
  const runs: Run[] = [];
  // The second half of the list reaches sessions that name each other as parent.
  for (const root of [...roots, ...sessions]) {
    if (placed.has(root)) continue;
    const members: ScannedSession[] = [];
    placed.add(root);
    for (let stack = [root], next = stack.pop(); next; next = stack.pop()) {
      members.push(next);
      for (const child of subagentsOf(next).toReversed()) {
        if (placed.has(child)) continue;
        placed.add(child);
        child.session.parentRef = next.session.ref;
        stack.push(child);
      }
    }
    if (members.length > 1) {
      const spend = members.flatMap(({ summary }) => summary.spend);
      root.session.run = { subagents: members.length - 1, tokens: tokensOf(spend), cost: prices.costOf(spend) };
    }
    runs.push(members as Run);
  }
  return runs;
}

/** Tokens with no known price are weighed at a middling rate, so that an unknown model neither tops nor trails. */
const USD_FOR_AN_UNPRICED_TOKEN = 0.5e-6;

/** What an incident wasted, in dollars, for ranking only. */
export function wasteOf({ cost, tokens }: Incident): number {
  return (cost?.usd ?? 0) + (cost?.unpricedTokens ?? totalTokens(tokens) ?? 0) * USD_FOR_AN_UNPRICED_TOKEN;
}

/** Worst first: by the severity of the worst incident, then by what the incidents of that severity wasted. */
export function rankRuns(runs: Run[]): Run[] {
  const scored = runs.map((run) => {
    const incidents = run.flatMap(({ session }) => session.incidents).filter(wentWrong);
    const severity = incidents.reduce((worst, incident) => Math.max(worst, SEVERITY_RANK[incident.severity]), 0);
    const worst = incidents.filter((incident) => SEVERITY_RANK[incident.severity] === severity);
    return { run, severity, waste: worst.reduce((sum, incident) => sum + wasteOf(incident), 0) };
  });
  return scored
    .toSorted((a, b) => b.severity - a.severity || b.waste - a.waste || newestFirst(a.run[0], b.run[0]))
    .map(({ run }) => run);
}
