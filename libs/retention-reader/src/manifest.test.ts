import { readFileSync } from "node:fs";
import { packageFile } from "@afterrun/contracts";
import { describe, expect, it, vi } from "vitest";
import {
  buildExecutionRetentionManifest as build,
  parseExecutionRetentionManifest as parse,
  RETENTION_SCHEMA,
  verifyRetainedBytes,
} from "./index.ts";

const fixture = (name) => readFileSync(packageFile(`fixtures/retention/${name}`));
const TEXT = fixture("native-live-branch.json").toString();
const edited = (change) => {
  const value = JSON.parse(TEXT);
  change(value);
  return value;
};
const withPid = (token) => TEXT.replace('"pid": null', `"pid": ${token}`);

describe("the builder", () => {
  it("gives a deep-frozen copy", () => {
    const value = JSON.parse(TEXT);
    const manifest = build(value);
    expect(manifest).toEqual(value);
    expect(
      [manifest, manifest.content.session, manifest.coverage.losses, RETENTION_SCHEMA.properties, value].map(
        Object.isFrozen,
      ),
    ).toEqual([true, true, true, true, false]);
  });

  it.each([
    ["native.sessionPath must equal", (m) => (m.native.sessionPath = "/other")],
    ["native.branchLeafId must equal", (m) => (m.native.branchLeafId = "other")],
    ["content.result.path must name", (m) => (m.content.result.sha256 = "0".repeat(64))],
    ["an observed branch needs", (m) => (m.nativeSession.source = "herdr-path")],
    ["an observed branch needs", (m) => (m.nativeSession.status = "invalid")],
    ["a verified session needs", (m) => (m.nativeSession.sha256 = "0".repeat(64))],
    ["a verified session needs", (m) => (m.nativeSession.sessionId = m.native.sessionId = null)],
    ["extra is not a known key", (m) => (m.extra = 1)],
    ["acceptance", (m) => (m.acceptance = "accepted")],
    ['version "1.0"', (m) => (m.version = "1.0")],
    ['version "2.1"', (m) => Object.assign(m, { version: "2.1", extra: 1 })],
    ["symbol", (m) => (m[Symbol("x")] = 1)],
    ["hidden", (m) => Object.defineProperty(m, "x", { value: 1 })],
    ["class", (m) => Object.setPrototypeOf(m.identity, Date.prototype)],
    ["proxy", (m) => (m.identity = new Proxy(m.identity, {}))],
    ["sparse", (m) => (m.coverage.losses.length = 2)],
    ["decorated", (m) => (m.coverage.losses.x = 1)],
    ["safe integer", (m) => (m.native.pid = 1.5)],
    ["levels", (m) => (m.identity = m)],
    ["65536 bytes", (m) => (m.coverage.losses = Array.from({ length: 64 }, (_, at) => at + "語".repeat(500)))],
  ])("refuses with: %s", (message, change) => {
    expect(() => build(edited(change))).toThrow(TypeError);
    expect(() => build(edited(change))).toThrow(message);
  });

  it("never runs a getter", () => {
    const get = vi.fn<() => string>(() => "2.0");
    expect(() => build(edited((m) => Object.defineProperty(m, "version", { get, enumerable: true })))).toThrow(
      "accessor",
    );
    expect(get).not.toHaveBeenCalled();
  });
});

describe("the reader", () => {
  it("judges a number by its exact value", () => {
    expect(["1.0", "1e2", "9007199254740991"].map((token) => parse(withPid(token)).native.pid)).toEqual([
      1,
      100,
      2 ** 53 - 1,
    ]);
    expect(parse(TEXT.replace('"code": 0', '"code": -0')).outcome.code).toBe(0);
  });

  it.each([
    ["exact safe integer", withPid("1.000000000000000000001")],
    ["exact safe integer", withPid("9007199254740992")],
    ["duplicate key", withPid('1, "p\\u0069d": 1')],
    ["lone surrogate", TEXT.replace('"shop"', '"\\ud800"')],
    ["nests", withPid("[".repeat(16) + "]".repeat(16))],
    ["not valid JSON", `\ufeff${TEXT}`],
    ["not valid JSON", `${TEXT}{}`],
    ["65536 bytes", TEXT.padEnd(65_537)],
  ])("refuses with: %s", (message, text) => {
    expect(() => parse(text)).toThrow(message);
  });
});

it("verifies only actual bytes", () => {
  const { session, stdout } = parse(TEXT).content;
  const bytes = fixture(session.path);
  const cases = [
    [session, bytes],
    [session],
    [stdout, bytes],
    [session, bytes.toReversed()],
    [{ ...session, bytes: 1 }, bytes],
  ];
  expect(cases.map((given) => verifyRetainedBytes(...given))).toEqual([
    "retained",
    "missing",
    "missing",
    "mismatch",
    "mismatch",
  ]);
});
