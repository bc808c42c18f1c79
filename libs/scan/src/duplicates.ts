import { sessionRef } from "@afterrun/session";
import type { CollectedLog } from "./collect.ts";

/**
 * Gives each reference one log. Copies of one session, such as a retained copy beside the agent's own, count once:
 * the longest stands. Logs that only share an id are all kept, and each after the first is named by its path.
 */
export function withoutDuplicates(logs: CollectedLog[]): CollectedLog[] {
  const byRef = new Map<string, CollectedLog>();
  for (const candidate of logs) {
    const { identity, log } = candidate;
    const known = byRef.get(identity.ref);
    if (!known) byRef.set(identity.ref, candidate);
    else if (identity.createdAt !== known.identity.createdAt || log.refusal || known.log.refusal) {
      const ref = sessionRef(log.host, null, log.name);
      byRef.set(ref, { ...candidate, identity: { ...identity, ref } });
    } else {
      const executions = [...(known.executions ?? []), ...(candidate.executions ?? [])];
      byRef.set(identity.ref, { ...(candidate.size > known.size ? candidate : known), executions });
    }
  }
  return [...byRef.values()];
}
