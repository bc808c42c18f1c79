import type { Figures, Finding, LogSummary, RejectedLog, SessionReport, Spend } from "@afterrun/contracts";
import { safeText, statusOf } from "@afterrun/session";
import type { CollectedLog } from "./collect.ts";
import { incidentOf, standingFindings } from "./incidents.ts";
import type { ScanOptions } from "./options.ts";
import { type Prices, tokensOf } from "./prices.ts";

export interface SummarizedLog extends CollectedLog {
  summary: LogSummary;
}

/** A log with its row of the report. `findings[i]` is what that row's `incidents[i]` was made from. */
export type ScannedLog = SummarizedLog & { findings: Finding[] } & (
    | { session: SessionReport; rejected?: undefined }
    | { session?: undefined; rejected: RejectedLog }
  );

export type ScannedSession = ScannedLog & { session: SessionReport };

export const isQualified = (log: ScannedLog): log is ScannedSession => log.session !== undefined;

export interface JudgeOptions extends ScanOptions {
  /** A session writes nothing while it waits for a subagent, however long that takes. */
  hasRunningSubagent?: boolean;
}

const RUNNING_WINDOW_MS = 10 * 60_000;

function isRunning({ identity, summary, size, executions }: SummarizedLog, options: JudgeOptions): boolean {
  const isOpen = summary.diagnostics.some(({ kind }) => kind === "open") || summary.findings.some(({ open }) => open);
  const hasExited = executions?.some(
    ({ retained, session }) => retained.state === "terminal" && session?.size === size,
  );
  if (!isOpen || hasExited) return false;
  const sinceActive = (options.now ?? Date.now()) - (summary.lastEventAt ?? identity.createdAt ?? Number.NaN);
  return options.hasRunningSubagent === true || Math.abs(sinceActive) <= RUNNING_WINDOW_MS;
}

function modelsOf(spends: Spend[]): string[] {
  const requests = new Map<string, number>();
  for (const spend of spends)
    if (spend.model) requests.set(spend.model, (requests.get(spend.model) ?? 0) + spend.requests);
  return [...requests].toSorted((a, b) => b[1] - a[1]).map(([model]) => model);
}

function figuresOf({ counts, spend, inherited }: LogSummary, findings: Finding[], prices: Prices): Figures {
  return {
    counts,
    usage: { own: tokensOf(spend), inherited },
    cost: prices.costOf(spend),
    models: modelsOf(spend),
    incidents: findings.map((finding) => incidentOf(finding, prices)),
  };
}

function pathsOf({ identity: { cwd }, log }: SummarizedLog): { cwd?: string; path: string } {
  return { ...(cwd !== undefined && { cwd }), path: safeText(log.path) };
}

/** The one thing that a rejected log is evidence of. */
const isLoss = ({ detector }: Finding): boolean => detector === "evidence-loss";

/** Applies the clock and the prices, which a summary is cached without. */
export function judge(summarized: SummarizedLog, prices: Prices, options: JudgeOptions): ScannedLog {
  const { log, identity, summary } = summarized;
  const { ref, sessionId, format, workspace, createdAt: startedAt, provenance } = identity;
  const { rejection, diagnostics, lastEventAt, firstPrompt } = summary;
  const running = isRunning(summarized, options);
  const findings = standingFindings(summary.findings, running, prices, options.exemplar);
  const paths = options.includePaths && pathsOf(summarized);

  if (rejection) {
    const losses = findings.filter(isLoss);
    const unqualified = findings.filter((finding) => !isLoss(finding));
    const rejected: RejectedLog = {
      ref,
      host: log.host,
      code: rejection.code,
      defect: rejection,
      format,
      workspace,
      ...(paths && { sessionId: sessionId ?? safeText(log.name), ...paths }),
      startedAt,
      lastEventAt,
      incidents: losses.map((finding) => incidentOf(finding, prices)),
      unqualified: figuresOf(summary, unqualified, prices),
      diagnostics,
    };
    return { ...summarized, findings: losses, rejected };
  }

  const session: SessionReport = {
    ref,
    sessionId: sessionId ?? "",
    host: log.host,
    format: format ?? 0,
    decoder: summary.decoder ?? "",
    status: statusOf(summary) === "complete" ? "complete" : "incomplete",
    running,
    workspace,
    ...paths,
    startedAt,
    lastEventAt,
    provenance,
    ...(firstPrompt !== undefined && { firstPrompt }),
    ...figuresOf(summary, findings, prices),
    diagnostics,
  };
  return { ...summarized, findings, session };
}

/** Judges each log, and again each one that is waiting for a subagent that is still running. */
export function judgeAll(summarized: SummarizedLog[], prices: Prices, options: ScanOptions): ScannedLog[] {
  const logs = summarized.map((log) => judge(log, prices, options));
  const awaiting = new Set(logs.flatMap(({ session, identity }) => (session?.running && identity.parentDigest) || []));
  if (awaiting.size === 0) return logs;
  const places = new Map(logs.flatMap((log, index) => (isQualified(log) ? [[log.identity.idDigest, index]] : [])));
  for (const digest of awaiting) {
    const index = places.get(digest);
    if (index === undefined) continue;
    const parent = judge(summarized[index] as SummarizedLog, prices, { ...options, hasRunningSubagent: true });
    logs[index] = parent;
    if (parent.session?.running && parent.identity.parentDigest) awaiting.add(parent.identity.parentDigest);
  }
  return logs;
}
