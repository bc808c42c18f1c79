// CommonJS, so that these load synchronously when first needed: their Unicode patterns are slow to set up.
exports.truncatedWidth = (...args) => require("fast-string-truncated-width").default(...args);
exports.wrapAnsi = (...args) => require("fast-wrap-ansi").wrapAnsi(...args);
