// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
var constant0 = /^[a-f0-9]{64}$/u;
var constant1 = /^qsr1-[a-f0-9]{24}$/u;
var isCaptureReport = Object.assign(/* @__PURE__ */ (() => {
  const _io0 = (input, _exceptionable = true) => 1 === input.version && (Array.isArray(input.batchIds) && input.batchIds.every((elem, _index1) => "string" === typeof elem && constant0.test(elem))) && ("object" === typeof input.cases && null !== input.cases && _io1(input.cases, _exceptionable)) && (Array.isArray(input.changedSinceDecision) && input.changedSinceDecision.every((elem, _index2) => "string" === typeof elem && constant0.test(elem))) && ("number" === typeof input.archivedLogs && (Number.isInteger(input.archivedLogs) && input.archivedLogs >= 0 && input.archivedLogs <= 9007199254740991)) && (Array.isArray(input.forgotten) && input.forgotten.every((elem, _index3) => "string" === typeof elem && constant1.test(elem))) && "boolean" === typeof input.isFirst && (Array.isArray(input.notices) && input.notices.every((elem, _index4) => "string" === typeof elem)) && 8 === Object.keys(input).length;
  const _io1 = (input, _exceptionable = true) => "number" === typeof input.added && (Number.isInteger(input.added) && input.added >= 0 && input.added <= 9007199254740991) && ("number" === typeof input.updated && (Number.isInteger(input.updated) && input.updated >= 0 && input.updated <= 9007199254740991)) && ("number" === typeof input.unchanged && (Number.isInteger(input.unchanged) && input.unchanged >= 0 && input.unchanged <= 9007199254740991)) && ("number" === typeof input.lapsed && (Number.isInteger(input.lapsed) && input.lapsed >= 0 && input.lapsed <= 9007199254740991)) && 4 === Object.keys(input).length;
  return (input, _exceptionable = true) => "object" === typeof input && null !== input && _io0(input, true);
})(), { schema: "capture/v1/report" });
export {
  isCaptureReport
};
