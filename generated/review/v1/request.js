// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
var codePoints = (text) => {
  let count = 0;
  for (const _ of text) count++;
  return count;
};
var maxLength = (text, limit) => text.length <= limit || codePoints(text) <= limit;
var constant0 = /^[a-f0-9]{64}$/u;
var isWorkCaseReviewRequest = Object.assign(/* @__PURE__ */ (() => {
  const _io0 = (input, _exceptionable = true) => "string" === typeof input.caseManifestId && constant0.test(input.caseManifestId) && (null === input.priorDecisionId || "string" === typeof input.priorDecisionId && constant0.test(input.priorDecisionId)) && ("confirmed_defect" === input.disposition || "exemplar" === input.disposition || "expected_behavior" === input.disposition || "skip" === input.disposition || "uncertain" === input.disposition) && ("string" === typeof input.note && maxLength(input.note, 4e3)) && 4 === Object.keys(input).length;
  return (input, _exceptionable = true) => "object" === typeof input && null !== input && _io0(input, true);
})(), { schema: "review/v1/request" });
export {
  isWorkCaseReviewRequest
};
