import { sessionRef } from "@afterrun/session";
import type { CollectedLog } from "./collect.ts";

/** Of copies of one session, such as a retained copy beside the agent's own, the longest stands. */
function mergeCopies(logs: CollectedLog[]): CollectedLog[] {
  const sessions = new Map<string, CollectedLog>();
  for (const candidate of logs) {
    const { identity, log } = candidate;
    const key = log.refusal ? log.path : `${identity.ref} ${identity.createdAt}`;
    const known = sessions.get(key);
    const executions = known && [...(known.executions ?? []), ...(candidate.executions ?? [])];
    sessions.set(key, known ? { ...(candidate.size > known.size ? candidate : known), executions } : candidate);
  }
  return [...sessions.values()];
}

/** Gives each reference one log. Of different logs that share an id the oldest keeps it, and the others go by their path. */
export function withoutDuplicates(logs: CollectedLog[]): CollectedLog[] {
  const sessions = mergeCopies(logs);
  const owners = new Map<string, CollectedLog>();
  for (const session of sessions) {
    const { ref, createdAt } = session.identity;
    const owner = owners.get(ref);
    if (!owner || (createdAt ?? 0) < (owner.identity.createdAt ?? 0)) owners.set(ref, session);
  }
  return sessions.map((session) => {
    const { identity, log } = session;
    if (owners.get(identity.ref) === session) return session;
    return { ...session, identity: { ...identity, ref: sessionRef(log.host, null, log.name) } };
  });
}
