// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
var codePoints = (text) => {
  let count = 0;
  for (const _ of text) count++;
  return count;
};
var maxLength = (text, limit) => text.length <= limit || codePoints(text) <= limit;
var minLength = (text, limit) => text.length >= 2 * limit || codePoints(text) >= limit;
var constant0 = /^[^\u0000-\u001f\u007f]+$/u;
var isPrecisionReport = Object.assign(/* @__PURE__ */ (() => {
  const _io0 = (input, _exceptionable = true) => 1 === input.version && (Array.isArray(input.detectors) && input.detectors.every((elem, _index1) => "object" === typeof elem && null !== elem && _io1(elem, _exceptionable))) && (Array.isArray(input.notices) && input.notices.every((elem, _index2) => "string" === typeof elem)) && 3 === Object.keys(input).length;
  const _io1 = (input, _exceptionable = true) => "string" === typeof input.detector && (minLength(input.detector, 1) && maxLength(input.detector, 512) && constant0.test(input.detector)) && ("string" === typeof input.version && (minLength(input.version, 1) && maxLength(input.version, 512) && constant0.test(input.version))) && ("number" === typeof input.cases && (Number.isInteger(input.cases) && input.cases >= 0 && input.cases <= 9007199254740991)) && ("object" === typeof input.decisions && null !== input.decisions && _io2(input.decisions, _exceptionable)) && ("number" === typeof input.unseen && (Number.isInteger(input.unseen) && input.unseen >= 0 && input.unseen <= 9007199254740991)) && ("number" === typeof input.damaged && (Number.isInteger(input.damaged) && input.damaged >= 0 && input.damaged <= 9007199254740991)) && ("number" === typeof input.resolved && (Number.isInteger(input.resolved) && input.resolved >= 0 && input.resolved <= 9007199254740991)) && ("number" === typeof input.confirmed && (Number.isInteger(input.confirmed) && input.confirmed >= 0 && input.confirmed <= 9007199254740991)) && (null === input.share || "number" === typeof input.share && (Number.isFinite(input.share) && input.share >= 0 && input.share <= 1)) && (null === input.interval || "object" === typeof input.interval && null !== input.interval && _io3(input.interval, _exceptionable)) && 10 === Object.keys(input).length;
  const _io2 = (input, _exceptionable = true) => "number" === typeof input.confirmed_defect && (Number.isInteger(input.confirmed_defect) && input.confirmed_defect >= 0 && input.confirmed_defect <= 9007199254740991) && ("number" === typeof input.expected_behavior && (Number.isInteger(input.expected_behavior) && input.expected_behavior >= 0 && input.expected_behavior <= 9007199254740991)) && ("number" === typeof input.exemplar && (Number.isInteger(input.exemplar) && input.exemplar >= 0 && input.exemplar <= 9007199254740991)) && ("number" === typeof input.uncertain && (Number.isInteger(input.uncertain) && input.uncertain >= 0 && input.uncertain <= 9007199254740991)) && ("number" === typeof input.skip && (Number.isInteger(input.skip) && input.skip >= 0 && input.skip <= 9007199254740991)) && 5 === Object.keys(input).length;
  const _io3 = (input, _exceptionable = true) => "number" === typeof input.low && (Number.isFinite(input.low) && input.low >= 0 && input.low <= 1) && ("number" === typeof input.high && (Number.isFinite(input.high) && input.high >= 0 && input.high <= 1)) && 2 === Object.keys(input).length;
  return (input, _exceptionable = true) => "object" === typeof input && null !== input && _io0(input, true);
})(), { schema: "review/v1/precision" });
export {
  isPrecisionReport
};
