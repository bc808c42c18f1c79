// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
var codePoints = (text) => {
  let count = 0;
  for (const _ of text) count++;
  return count;
};
var maxLength = (text, limit) => text.length <= limit || codePoints(text) <= limit;
var minLength = (text, limit) => text.length >= 2 * limit || codePoints(text) >= limit;
var hasOnlyKeys = (input, known) => {
  for (const key in input) if (!known.has(key)) return false;
  return true;
};
var keys0 = /* @__PURE__ */ new Set(["host", "workspace", "detector", "since", "until", "reuse"]);
var isWebRunQuery = Object.assign(/* @__PURE__ */ (() => {
  const _io0 = (input, _exceptionable = true) => (void 0 === input.host || "dsh" === input.host || "pi" === input.host) && (void 0 === input.workspace || "string" === typeof input.workspace && (minLength(input.workspace, 1) && maxLength(input.workspace, 256))) && (void 0 === input.detector || "cut-off" === input.detector || "economical-fix" === input.detector || "ended-failing" === input.detector || "evidence-loss" === input.detector || "provider-failure" === input.detector || "repeated-failure" === input.detector || "token-limit" === input.detector || "unverified-edit" === input.detector) && (void 0 === input.since || "string" === typeof input.since && (minLength(input.since, 1) && maxLength(input.since, 256))) && (void 0 === input.until || "string" === typeof input.until && (minLength(input.until, 1) && maxLength(input.until, 256))) && (void 0 === input.reuse || "true" === input.reuse) && hasOnlyKeys(input, keys0);
  return (input, _exceptionable = true) => "object" === typeof input && null !== input && false === Array.isArray(input) && _io0(input, true);
})(), { schema: "web/v1/run-query" });
export {
  isWebRunQuery
};
