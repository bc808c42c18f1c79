import { AfterrunError, type ExecutionReport, resolveUserPath, type Scope } from "@afterrun/contracts";
import { isWindowsPath, lastSegment, safeLabel, safeText } from "@afterrun/session";
import { type CollectedLog, collect } from "./collect.ts";
import { executionReport } from "./executions.ts";
import { isInWorkspace, lineageDigests } from "./identity.ts";
import type { ReadSettings } from "./log-reader.ts";
import { assertOptions, gatesOf, mayCache, type ScanOptions } from "./options.ts";
import { Prices } from "./prices.ts";
import { judgeAll, type ScannedLog, type SummarizedLog } from "./rows.ts";
import { withShownFolder } from "./sources.ts";
import { parseBound } from "./time-range.ts";

export interface ScannedLogs {
  scope: Scope;
  logs: ScannedLog[];
  executions: ExecutionReport[];
  prices: Prices;
}

/** Undefined stands for all workspaces. */
function workspaceOf({ workspace, allWorkspaces, demo }: ScanOptions): string | undefined {
  if (workspace === undefined) return allWorkspaces || demo ? undefined : process.cwd();
  if (allWorkspaces) throw new AfterrunError("BAD_SCOPE", "give either --workspace or --all-workspaces, not both");
  if (workspace.trim() === "") throw new AfterrunError("BAD_SCOPE", "--workspace is blank");
  return isWindowsPath(workspace) ? workspace : resolveUserPath(workspace);
}

export function settingsOf(options: ScanOptions): ReadSettings {
  assertOptions(options);
  const workspace = workspaceOf(options);
  return {
    gates: gatesOf(options),
    ignorable: [...new Set(options.ignorable)].toSorted(),
    exemplar: options.exemplar,
    workspace: workspace === undefined ? undefined : (lineageDigests(workspace).at(-1) ?? ""),
  };
}

/** Every log in scope, each with its row of the report and a way to its bytes, in no particular order. */
export async function scanLogs(options: ScanOptions = {}): Promise<ScannedLogs> {
  const now = options.now ?? Date.now();
  const since = await parseBound("since", options.since, now);
  const until = await parseBound("until", options.until, now);
  if (since !== null && until !== null && since > until)
    throw new AfterrunError("BAD_TIME", "--since is after --until");
  const isInPeriod = (start: number | null, end: number | null): boolean =>
    (since === null || (end ?? start ?? since) >= since) && (until === null || (start ?? end ?? until) <= until);

  const settings = settingsOf(options);
  const collection = await collect(options, settings);
  const inScope = collection.logs.filter(
    (log: CollectedLog): log is SummarizedLog =>
      log.summary !== undefined &&
      isInWorkspace(log.identity.within, settings.workspace) &&
      isInPeriod(log.identity.createdAt, log.summary.lastEventAt),
  );
  const executions = collection.executions.filter(
    ({ identity, retained }) =>
      isInWorkspace(identity.within, settings.workspace) &&
      isInPeriod(identity.createdAt, retained.record?.endedAt ?? null),
  );
  const prices = await Prices.for(
    inScope.flatMap(({ summary }) => summary.spend),
    mayCache(options),
  );
  const workspace = workspaceOf(options);
  const showFolders = options.includePaths || inScope.length + executions.length === 0;

  return {
    scope: {
      workspace:
        workspace === undefined ? null : options.includePaths ? safeText(workspace) : safeLabel(lastSegment(workspace)),
      since,
      until,
      ignorable: settings.ignorable.map(safeLabel),
      sources: collection.sources.map(({ folder, ...source }) =>
        showFolders ? withShownFolder({ ...source, folder }) : source,
      ),
      outOfScope: collection.logs.length - inScope.length,
    },
    logs: judgeAll(inScope, prices, { ...options, now }),
    executions: executions.toReversed().map((execution) => executionReport(execution, prices, options)),
    prices,
  };
}
