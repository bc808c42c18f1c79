// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
var ascends = (items) => items.every((item, index) => index === 0 || typeof item === typeof items[0] && items[index - 1] < item);
var uniqueItems = (items) => ascends(items) || new Set(items).size === items.length;
var constant0 = /^[a-f0-9]{64}$/u;
var isChoiceRequest = Object.assign(/* @__PURE__ */ (() => {
  const _io0 = (input, _exceptionable = true) => "string" === typeof input.comparisonId && constant0.test(input.comparisonId) && ("object" === typeof input.choice && null !== input.choice && _io1(input.choice, _exceptionable)) && 2 === Object.keys(input).length;
  const _io1 = (input, _exceptionable = true) => ("insufficient" === input.kind || "none" === input.kind || "one" === input.kind || "tie" === input.kind) && (Array.isArray(input.labels) && (input.labels.length <= 4 && uniqueItems(input.labels) && input.labels.every((elem, _index1) => "A" === elem || "B" === elem || "C" === elem || "D" === elem))) && 2 === Object.keys(input).length;
  return (input, _exceptionable = true) => "object" === typeof input && null !== input && _io0(input, true);
})(), { schema: "debrief/v1/choice-request" });
export {
  isChoiceRequest
};
