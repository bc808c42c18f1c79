import assert from "node:assert/strict";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import {
  beginExecutionRetention,
  buildExecutionRetentionManifest,
  type ContentKind,
  parseExecutionRetentionManifest,
  RETENTION_SCHEMA,
  retentionConfigurationDigest,
  verifyRetainedBytes,
} from "afterrun/retention";

/** What a reader of someone else's execution does: it validates the manifest, and then believes only bytes. */
function inspect(manifestPath: string, kind: ContentKind) {
  const manifest = parseExecutionRetentionManifest(readFileSync(manifestPath, "utf8"));
  const reference = manifest.content[kind];
  const blob = reference.path === null ? undefined : join(dirname(manifestPath), reference.path);
  const bytes = blob !== undefined && existsSync(blob) ? readFileSync(blob) : undefined;
  return { manifest, blob, verdict: verifyRetainedBytes(reference, bytes) };
}

const fixture = (name: string): string =>
  fileURLToPath(import.meta.resolve(`afterrun/fixtures/retention/${name}.json`));
const { manifest, verdict } = inspect(fixture("native-live-branch"), "session");
assert.deepEqual([verdict, manifest.acceptance], ["retained", "not-assessed"]);
assert.equal(verifyRetainedBytes(manifest.content.session), "missing");
assert.equal(inspect(fixture("native-id-without-bytes"), "session").verdict, "missing");
assert.throws(() => buildExecutionRetentionManifest({ ...manifest, version: "1.0" }), TypeError);
assert.equal(RETENTION_SCHEMA.title, "ExecutionRetentionManifest");

const identity = { ...manifest.identity, configurationDigest: retentionConfigurationDigest(["npm", "test"]) };
const retention = beginExecutionRetention(identity, resolve("executions"));
retention.capture("stdout", "12 passed\n");
retention.finish({ code: 0, signal: null, timedOut: false, aborted: false, truncated: false, failed: false });
const { manifestPath } = await retention.flush();
assert.ok(manifestPath);

const own = inspect(manifestPath, "stdout");
assert.equal(own.verdict, "retained");
assert.ok(own.blob);
writeFileSync(own.blob, "13 passed\n");
assert.equal(inspect(manifestPath, "stdout").verdict, "mismatch");
rmSync(own.blob);
assert.equal(inspect(manifestPath, "stdout").verdict, "missing");
console.log("done");
