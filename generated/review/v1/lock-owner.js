// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
var isLockOwner = Object.assign(/* @__PURE__ */ (() => {
  const _io0 = (input, _exceptionable = true) => "lock-owner-v1" === input.version && "string" === typeof input.token && ("number" === typeof input.pid && (Number.isInteger(input.pid) && input.pid >= 1 && input.pid <= 9007199254740991)) && "string" === typeof input.hostname && ("number" === typeof input.lockedAt && (Number.isInteger(input.lockedAt) && input.lockedAt >= 0 && input.lockedAt <= 9007199254740991)) && 5 === Object.keys(input).length;
  return (input, _exceptionable = true) => "object" === typeof input && null !== input && _io0(input, true);
})(), { schema: "review/v1/lock-owner" });
export {
  isLockOwner
};
