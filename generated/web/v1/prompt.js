// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
var hasOnlyKeys = (input, known) => {
  for (const key in input) if (!known.has(key)) return false;
  return true;
};
var keys0 = /* @__PURE__ */ new Set(["text"]);
var isWebPrompt = Object.assign(/* @__PURE__ */ (() => {
  const _io0 = (input, _exceptionable = true) => (void 0 === input.text || "string" === typeof input.text) && hasOnlyKeys(input, keys0);
  return (input, _exceptionable = true) => "object" === typeof input && null !== input && false === Array.isArray(input) && _io0(input, true);
})(), { schema: "web/v1/prompt" });
export {
  isWebPrompt
};
