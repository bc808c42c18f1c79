import { archiveRoot, forgetChunks } from "@afterrun/archive";
import type { ForgetReport } from "@afterrun/contracts";
import { executionsFolder, forgetExecution, listExecutions } from "@afterrun/retention-reader";
import type { ScanOptions } from "@afterrun/scan";
import { scanLogs } from "@afterrun/scan/scan-logs";
import { chooseLog } from "@afterrun/scan/select";
import { indexesOf } from "./archived-log.ts";
import { writing } from "./capture.ts";
import { knownLogs, withSubagents } from "./known-logs.ts";

/** Deletes a run's archived bytes. Its cases and decisions stay. */
export async function forgetRun(
  selector: string,
  options: ScanOptions = {},
  root: string = archiveRoot(),
): Promise<ForgetReport> {
  const logs = await knownLogs(root, options);
  const family = withSubagents(chooseLog(logs, selector), logs);
  const refs = family.map(({ identity }) => identity.ref);
  const { executions } = await scanLogs({ ...options, allWorkspaces: true });
  const ids = executions
    .filter(({ ref, sessionRef }) => refs.includes(ref) || refs.includes(sessionRef ?? ""))
    .map(({ archiveId }) => archiveId);
  let deletedBytes = 0;
  for (const execution of listExecutions(executionsFolder()))
    if (ids.includes(execution.archiveId)) deletedBytes += forgetExecution(execution).deletedBytes;
  const forgotten = writing(root, () =>
    forgetChunks(
      root,
      family.flatMap(({ identity }) => indexesOf(root, identity.idDigest)),
    ),
  );
  return {
    version: 1,
    refs,
    deletedBytes: deletedBytes + forgotten.deletedBytes,
    sparedChunks: forgotten.sparedChunks,
  };
}
