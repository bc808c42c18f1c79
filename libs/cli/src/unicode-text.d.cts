export { default as truncatedWidth } from "fast-string-truncated-width";
export { wrapAnsi } from "fast-wrap-ansi";
