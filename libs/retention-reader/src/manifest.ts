import {
  assertValid,
  type ExecutionRetentionManifest,
  isExecutionRetentionManifest,
  parseStrictJson,
  sha256,
} from "@afterrun/contracts";
import { frozenPlainCopy, MAX_DEPTH } from "./plain-data.ts";
import { blobName, CONTENT_KINDS, type ContentReference, MAX_MANIFEST_BYTES, RETENTION_VERSION } from "./wire.ts";

/** Checks a value against the whole contract, and gives a deep-frozen copy. Throws `TypeError`. */
export function buildExecutionRetentionManifest(value: unknown): ExecutionRetentionManifest {
  const manifest = frozenPlainCopy(value);
  assertVersion(manifest);
  assertValid(isExecutionRetentionManifest, manifest);
  assertConsistent(manifest);
  assertSize(JSON.stringify(manifest));
  return manifest;
}

/** Reads a manifest's text, refusing duplicate keys and inexact numbers. Throws `TypeError`. */
export function parseExecutionRetentionManifest(text: string): ExecutionRetentionManifest {
  assertSize(text);
  return buildExecutionRetentionManifest(
    parseStrictJson(text, { maxDepth: MAX_DEPTH, integersOnly: true, wellFormedStrings: true }),
  );
}

/** Only bytes count: a path, a digest or a status without them is `missing`. */
export function verifyRetainedBytes(
  reference: ContentReference,
  bytes?: Uint8Array | null,
): "retained" | "missing" | "mismatch" {
  if (reference.status !== "retained" || !bytes) return "missing";
  return bytes.length === reference.bytes && sha256(bytes) === reference.sha256 ? "retained" : "mismatch";
}

function assertSize(text: string): void {
  if (Buffer.byteLength(text) > MAX_MANIFEST_BYTES)
    throw new TypeError(`a retention manifest is at most ${MAX_MANIFEST_BYTES} bytes`);
}

function assertVersion(value: unknown): void {
  const version = (value as { version?: unknown } | null)?.version;
  if (version === undefined || version === RETENTION_VERSION) return;
  const written = JSON.stringify(version);
  const name = /^"?[\w.+-]{1,16}"?$/.test(written) ? ` ${written}` : "";
  throw new TypeError(`unsupported retention manifest version${name}: only "${RETENTION_VERSION}" is read`);
}

/** The rules that tie one field to another, which a schema cannot state. */
function assertConsistent({ native, nativeSession: session, content }: ExecutionRetentionManifest): void {
  const demand = (holds: boolean, rule: string): void => {
    if (!holds) throw new TypeError(`not a valid retention manifest: ${rule}`);
  };
  for (const key of ["sessionId", "sessionPath", "branchLeafId"] as const)
    demand(native[key] === session[key], `native.${key} must equal nativeSession.${key}`);
  for (const kind of CONTENT_KINDS) {
    const { path, sha256: digest } = content[kind];
    demand(digest === null || path === blobName(kind, digest), `content.${kind}.path must name its own digest`);
  }
  const isVerified = session.status === "verified";
  demand(
    session.branchState === "unknown" || (isVerified && session.source === "pi-session-manager"),
    "an observed branch needs a verified session from a live manager",
  );
  demand(
    !isVerified || (session.sessionId !== null && session.sha256 !== null && session.sha256 === content.session.sha256),
    "a verified session needs its id and the digest of content.session",
  );
}
