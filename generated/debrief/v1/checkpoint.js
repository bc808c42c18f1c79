// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
var codePoints = (text) => {
  let count = 0;
  for (const _ of text) count++;
  return count;
};
var maxLength = (text, limit) => text.length <= limit || codePoints(text) <= limit;
var minLength = (text, limit) => text.length >= 2 * limit || codePoints(text) >= limit;
var constant0 = /^[a-f0-9]{64}$/u;
var constant1 = /^[^\u0000-\u001f\u007f]+$/u;
var isDebriefCheckpoint = Object.assign(/* @__PURE__ */ (() => {
  const _io0 = (input, _exceptionable = true) => "afterrun-debrief-v1" === input.version && ("string" === typeof input.scope && constant0.test(input.scope)) && ("number" === typeof input.revision && (Number.isInteger(input.revision) && input.revision >= 1 && input.revision <= 9007199254740991)) && ("number" === typeof input.number && (Number.isInteger(input.number) && input.number >= 1 && input.number <= 9007199254740991)) && ("string" === typeof input.openedBy && (minLength(input.openedBy, 1) && maxLength(input.openedBy, 512) && constant1.test(input.openedBy))) && ("number" === typeof input.openedAt && (Number.isInteger(input.openedAt) && input.openedAt >= 0 && input.openedAt <= 9007199254740991)) && (Array.isArray(input.cards) && (input.cards.length <= 5 && input.cards.every((elem, _index1) => "object" === typeof elem && null !== elem && _iu0(elem, _exceptionable)))) && ("string" === typeof input.seal && constant0.test(input.seal)) && 8 === Object.keys(input).length;
  const _io1 = (input, _exceptionable = true) => "case" === input.kind && ("string" === typeof input.caseId && constant0.test(input.caseId)) && (null === input.priorDecisionId || "string" === typeof input.priorDecisionId && constant0.test(input.priorDecisionId)) && 3 === Object.keys(input).length;
  const _io2 = (input, _exceptionable = true) => "comparison" === input.kind && ("string" === typeof input.comparisonId && constant0.test(input.comparisonId)) && 2 === Object.keys(input).length;
  const _iu0 = (input, _exceptionable = true) => (() => {
    if ("case" === input.kind)
      return _io1(input, _exceptionable);
    else if ("comparison" === input.kind)
      return _io2(input, _exceptionable);
    else
      return false;
  })();
  return (input, _exceptionable = true) => "object" === typeof input && null !== input && _io0(input, true);
})(), { schema: "debrief/v1/checkpoint" });
export {
  isDebriefCheckpoint
};
