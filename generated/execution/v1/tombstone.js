// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
var constant0 = /^[a-f0-9]{8}(?:-[a-f0-9]{4}){3}-[a-f0-9]{12}$/u;
var isExecutionTombstone = Object.assign(/* @__PURE__ */ (() => {
  const _io0 = (input, _exceptionable = true) => "execution-tombstone-v1" === input.version && ("string" === typeof input.archiveId && constant0.test(input.archiveId)) && 2 === Object.keys(input).length;
  return (input, _exceptionable = true) => "object" === typeof input && null !== input && _io0(input, true);
})(), { schema: "execution/v1/tombstone" });
export {
  isExecutionTombstone
};
