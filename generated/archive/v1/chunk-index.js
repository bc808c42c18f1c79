// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
var constant0 = /^[a-f0-9]{64}$/u;
var isChunkIndex = Object.assign(/* @__PURE__ */ (() => {
  const _io0 = (input, _exceptionable = true) => "chunk-index-v1" === input.version && ("number" === typeof input.bytes && (Number.isInteger(input.bytes) && input.bytes >= 0 && input.bytes <= 9007199254740991)) && (Array.isArray(input.chunks) && input.chunks.every((elem, _index1) => "object" === typeof elem && null !== elem && _io1(elem, _exceptionable))) && 3 === Object.keys(input).length;
  const _io1 = (input, _exceptionable = true) => "string" === typeof input.sha256 && constant0.test(input.sha256) && ("number" === typeof input.bytes && (Number.isInteger(input.bytes) && input.bytes >= 1 && input.bytes <= 8388608)) && 2 === Object.keys(input).length;
  return (input, _exceptionable = true) => "object" === typeof input && null !== input && _io0(input, true);
})(), { schema: "archive/v1/chunk-index" });
export {
  isChunkIndex
};
