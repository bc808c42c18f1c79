import {
  AfterrunError,
  type ExecutionReport,
  type LogIdentity,
  resolveUserPath,
  type Scope,
} from "@afterrun/contracts";
import { isWindowsPath, lastSegment, safeLabel, safeText } from "@afterrun/session";
import { type CollectedLog, collect } from "./collect.ts";
import { executionReport } from "./executions.ts";
import { isInWorkspace, lineageDigests } from "./identity.ts";
import type { ReadSettings } from "./log-reader.ts";
import { assertOptions, gatesOf, mayCache, type ScanOptions } from "./options.ts";
import { Prices } from "./prices.ts";
import { judgeAll, type ScannedLog, type SummarizedLog } from "./rows.ts";
import { withShownFolder } from "./sources.ts";
import { overlaps, parsePeriod } from "./time-range.ts";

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

function shownWorkspace(options: ScanOptions): string | null {
  const workspace = workspaceOf(options);
  if (workspace === undefined) return null;
  return options.includePaths ? safeText(workspace) : safeLabel(lastSegment(workspace));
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
  const period = await parsePeriod(options, now);
  const settings = settingsOf(options);
  const isInScope = ({ within, createdAt }: LogIdentity, endedAt: number | null): boolean =>
    isInWorkspace(within, settings.workspace) && overlaps(period, createdAt, endedAt);

  const collection = await collect(options, settings);
  const inScope = collection.logs.filter(
    (log: CollectedLog): log is SummarizedLog =>
      log.summary !== undefined && isInScope(log.identity, log.summary.lastEventAt),
  );
  const executions = collection.executions.filter(({ identity, retained }) =>
    isInScope(identity, retained.record?.endedAt ?? null),
  );
  const prices = await Prices.for(
    inScope.flatMap(({ summary }) => summary.spend),
    mayCache(options),
  );
  const showFolders = options.includePaths || inScope.length + executions.length === 0;

  return {
    scope: {
      workspace: shownWorkspace(options),
      ...period,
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
