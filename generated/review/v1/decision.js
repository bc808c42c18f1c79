// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
var codePoints = (text) => {
  let count = 0;
  for (const _ of text) count++;
  return count;
};
var maxLength = (text, limit) => text.length <= limit || codePoints(text) <= limit;
var minLength = (text, limit) => text.length >= 2 * limit || codePoints(text) >= limit;
var ascends = (items) => items.every((item, index) => index === 0 || typeof item === typeof items[0] && items[index - 1] < item);
var uniqueItems = (items) => ascends(items) || new Set(items).size === items.length;
var constant0 = /^[a-f0-9]{64}$/u;
var constant1 = /^[^\u0000-\u001f\u007f]+$/u;
var isWorkCaseDecision = Object.assign(/* @__PURE__ */ (() => {
  const _io0 = (input, _exceptionable = true) => 1 === input.decision_schema && ("string" === typeof input.id && constant0.test(input.id)) && ("string" === typeof input.caseId && constant0.test(input.caseId)) && (null === input.priorDecisionId || "string" === typeof input.priorDecisionId && constant0.test(input.priorDecisionId)) && ("confirmed_defect" === input.disposition || "exemplar" === input.disposition || "expected_behavior" === input.disposition || "skip" === input.disposition || "uncertain" === input.disposition) && ("string" === typeof input.author && (minLength(input.author, 1) && maxLength(input.author, 512) && constant1.test(input.author))) && (Array.isArray(input.evidence) && (input.evidence.length >= 1 && input.evidence.length <= 256 && uniqueItems(input.evidence) && input.evidence.every((elem, _index1) => "string" === typeof elem && constant0.test(elem)))) && ("string" === typeof input.note && maxLength(input.note, 4e3)) && 8 === Object.keys(input).length;
  return (input, _exceptionable = true) => "object" === typeof input && null !== input && _io0(input, true);
})(), { schema: "review/v1/decision" });
export {
  isWorkCaseDecision
};
