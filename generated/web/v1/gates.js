// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
var isWebGates = Object.assign(/* @__PURE__ */ (() => {
  const _io0 = (input, _exceptionable = true) => "boolean" === typeof input.open && 1 === Object.keys(input).length;
  return (input, _exceptionable = true) => "object" === typeof input && null !== input && _io0(input, true);
})(), { schema: "web/v1/gates" });
export {
  isWebGates
};
