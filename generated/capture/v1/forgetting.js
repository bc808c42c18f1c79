// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
var constant0 = /^qsr1-[a-f0-9]{24}$/u;
var isForgetReport = Object.assign(/* @__PURE__ */ (() => {
  const _io0 = (input, _exceptionable = true) => 1 === input.version && (Array.isArray(input.refs) && input.refs.every((elem, _index1) => "string" === typeof elem && constant0.test(elem))) && ("number" === typeof input.deletedBytes && (Number.isInteger(input.deletedBytes) && input.deletedBytes >= 0 && input.deletedBytes <= 9007199254740991)) && ("number" === typeof input.sparedChunks && (Number.isInteger(input.sparedChunks) && input.sparedChunks >= 0 && input.sparedChunks <= 9007199254740991)) && 4 === Object.keys(input).length;
  return (input, _exceptionable = true) => "object" === typeof input && null !== input && _io0(input, true);
})(), { schema: "capture/v1/forgetting" });
export {
  isForgetReport
};
