// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
var constant0 = /^[a-f0-9]{64}$/u;
var isDecisionTime = Object.assign(/* @__PURE__ */ (() => {
  const _io0 = (input, _exceptionable = true) => "decision-time-v1" === input.version && ("string" === typeof input.caseId && constant0.test(input.caseId)) && ("string" === typeof input.decisionId && constant0.test(input.decisionId)) && ("number" === typeof input.decidedAt && (Number.isInteger(input.decidedAt) && input.decidedAt >= 0 && input.decidedAt <= 9007199254740991)) && ("string" === typeof input.seal && constant0.test(input.seal)) && 5 === Object.keys(input).length;
  return (input, _exceptionable = true) => "object" === typeof input && null !== input && _io0(input, true);
})(), { schema: "review/v1/decision-time" });
export {
  isDecisionTime
};
