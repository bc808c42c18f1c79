// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
var constant0 = /^[0-9]{1,15}$/u;
var hasOnlyKeys = (input, known) => {
  for (const key in input) if (!known.has(key)) return false;
  return true;
};
var keys0 = /* @__PURE__ */ new Set(["from", "to"]);
var isWebContentQuery = Object.assign(/* @__PURE__ */ (() => {
  const _io0 = (input, _exceptionable = true) => "string" === typeof input.from && constant0.test(input.from) && (void 0 === input.to || "string" === typeof input.to && constant0.test(input.to)) && hasOnlyKeys(input, keys0);
  return (input, _exceptionable = true) => "object" === typeof input && null !== input && _io0(input, true);
})(), { schema: "web/v1/content-query" });
export {
  isWebContentQuery
};
