// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
var constant0 = /^[A-Za-z0-9][A-Za-z0-9._:-]{0,127}$/u;
var constant1 = /^[a-f0-9]{64}$/u;
var isArchiveManifest = Object.assign(/* @__PURE__ */ (() => {
  const _io0 = (input, _exceptionable = true) => "archive-source-v1" === input.schema && ("string" === typeof input.sourceId && constant0.test(input.sourceId)) && ("object" === typeof input.parser && null !== input.parser && _io1(input.parser, _exceptionable)) && ("string" === typeof input.sha256 && constant1.test(input.sha256)) && ("number" === typeof input.bytes && (Number.isInteger(input.bytes) && input.bytes >= 0 && input.bytes <= 8388608)) && ("exact" === input.retention || "redacted" === input.retention || "reference-only" === input.retention) && 6 === Object.keys(input).length;
  const _io1 = (input, _exceptionable = true) => "string" === typeof input.id && constant0.test(input.id) && ("string" === typeof input.version && constant0.test(input.version)) && 2 === Object.keys(input).length;
  return (input, _exceptionable = true) => "object" === typeof input && null !== input && _io0(input, true);
})(), { schema: "archive/v1/manifest" });
export {
  isArchiveManifest
};
