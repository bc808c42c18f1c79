// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
var constant0 = /^qsr1-[a-f0-9]{24}$/u;
var hasOnlyKeys = (input, known) => {
  for (const key in input) if (!known.has(key)) return false;
  return true;
};
var keys0 = /* @__PURE__ */ new Set(["refs", "renew"]);
var isWebCompareRequest = Object.assign(/* @__PURE__ */ (() => {
  const _io0 = (input, _exceptionable = true) => Array.isArray(input.refs) && (input.refs.length >= 2 && input.refs.length <= 4 && input.refs.every((elem, _index1) => "string" === typeof elem && constant0.test(elem))) && (void 0 === input.renew || "boolean" === typeof input.renew) && hasOnlyKeys(input, keys0);
  return (input, _exceptionable = true) => "object" === typeof input && null !== input && _io0(input, true);
})(), { schema: "web/v1/compare-request" });
export {
  isWebCompareRequest
};
