// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
var constant0 = /^[a-f0-9]{64}$/u;
var isBatchIndexEntry = Object.assign(/* @__PURE__ */ (() => {
  const _io0 = (input, _exceptionable = true) => "batch-index-entry-v1" === input.version && ("string" === typeof input.batchId && constant0.test(input.batchId)) && ("number" === typeof input.capturedAt && (Number.isInteger(input.capturedAt) && input.capturedAt >= 0 && input.capturedAt <= 9007199254740991)) && ("string" === typeof input.seal && constant0.test(input.seal)) && 4 === Object.keys(input).length;
  return (input, _exceptionable = true) => "object" === typeof input && null !== input && _io0(input, true);
})(), { schema: "review/v1/batch-entry" });
export {
  isBatchIndexEntry
};
