// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
var constant0 = /^[a-f0-9]{64}$/u;
var isWebComparisonList = Object.assign(/* @__PURE__ */ (() => {
  const _io0 = (input, _exceptionable = true) => 1 === input.version && (Array.isArray(input.comparisons) && input.comparisons.every((elem, _index1) => "object" === typeof elem && null !== elem && _io1(elem, _exceptionable))) && 2 === Object.keys(input).length;
  const _io1 = (input, _exceptionable = true) => "string" === typeof input.comparisonId && constant0.test(input.comparisonId) && ("number" === typeof input.frozenAt && (Number.isInteger(input.frozenAt) && input.frozenAt >= 0 && input.frozenAt <= 9007199254740991)) && ("number" === typeof input.variants && (Number.isInteger(input.variants) && input.variants >= 0 && input.variants <= 9007199254740991)) && "boolean" === typeof input.isChosen && 4 === Object.keys(input).length;
  return (input, _exceptionable = true) => "object" === typeof input && null !== input && _io0(input, true);
})(), { schema: "web/v1/comparison-list" });
export {
  isWebComparisonList
};
