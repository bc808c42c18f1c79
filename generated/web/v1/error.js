// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
var isWebError = Object.assign(/* @__PURE__ */ (() => {
  const _io0 = (input, _exceptionable = true) => "string" === typeof input.code && "string" === typeof input.message && 2 === Object.keys(input).length;
  return (input, _exceptionable = true) => "object" === typeof input && null !== input && _io0(input, true);
})(), { schema: "web/v1/error" });
export {
  isWebError
};
