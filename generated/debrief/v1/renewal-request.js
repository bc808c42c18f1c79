// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
var isRenewalRequest = Object.assign(/* @__PURE__ */ (() => {
  const _io0 = (input, _exceptionable = true) => (null === input.replaces || "number" === typeof input.replaces && (Number.isInteger(input.replaces) && input.replaces >= 1 && input.replaces <= 9007199254740991)) && 1 === Object.keys(input).length;
  return (input, _exceptionable = true) => "object" === typeof input && null !== input && _io0(input, true);
})(), { schema: "debrief/v1/renewal-request" });
export {
  isRenewalRequest
};
