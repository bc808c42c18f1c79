// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
var constant0 = /^[a-f0-9]{64}$/u;
var isCaseInspection = Object.assign(/* @__PURE__ */ (() => {
  const _io0 = (input, _exceptionable = true) => 1 === input.version && (Array.isArray(input.cases) && input.cases.every((elem, _index1) => "object" === typeof elem && null !== elem && _io1(elem, _exceptionable))) && 2 === Object.keys(input).length;
  const _io1 = (input, _exceptionable = true) => "string" === typeof input.caseId && constant0.test(input.caseId) && ("number" === typeof input.decisions && (Number.isInteger(input.decisions) && input.decisions >= 0 && input.decisions <= 9007199254740991)) && (null === input.lock || "object" === typeof input.lock && null !== input.lock && _io2(input.lock, _exceptionable)) && (null === input.damage || "object" === typeof input.damage && null !== input.damage && _io4(input.damage, _exceptionable)) && (Array.isArray(input.advice) && input.advice.every((elem, _index2) => "string" === typeof elem)) && 5 === Object.keys(input).length;
  const _io2 = (input, _exceptionable = true) => ("gone" === input.ownerState || "running" === input.ownerState || "unknown" === input.ownerState) && "string" === typeof input.path && (null === input.owner || "object" === typeof input.owner && null !== input.owner && _io3(input.owner, _exceptionable)) && 3 === Object.keys(input).length;
  const _io3 = (input, _exceptionable = true) => "lock-owner-v1" === input.version && "string" === typeof input.token && ("number" === typeof input.pid && (Number.isInteger(input.pid) && input.pid >= 1 && input.pid <= 9007199254740991)) && "string" === typeof input.hostname && ("number" === typeof input.lockedAt && (Number.isInteger(input.lockedAt) && input.lockedAt >= 0 && input.lockedAt <= 9007199254740991)) && 5 === Object.keys(input).length;
  const _io4 = (input, _exceptionable = true) => ("altered" === input.kind || "missing" === input.kind || "torn" === input.kind || "unreadable" === input.kind) && "string" === typeof input.message && ("number" === typeof input.soundBytes && (Number.isInteger(input.soundBytes) && input.soundBytes >= 0 && input.soundBytes <= 9007199254740991)) && 3 === Object.keys(input).length;
  return (input, _exceptionable = true) => "object" === typeof input && null !== input && _io0(input, true);
})(), { schema: "review/v1/inspection" });
export {
  isCaseInspection
};
