// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
var constant0 = /^[a-f0-9]{64}$/u;
var isChunkTombstone = Object.assign(/* @__PURE__ */ (() => {
  const _io0 = (input, _exceptionable = true) => "chunk-tombstone-v1" === input.version && ("string" === typeof input.indexManifestId && constant0.test(input.indexManifestId)) && 2 === Object.keys(input).length;
  return (input, _exceptionable = true) => "object" === typeof input && null !== input && _io0(input, true);
})(), { schema: "archive/v1/tombstone" });
export {
  isChunkTombstone
};
