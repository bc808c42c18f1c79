export { createDetection, type Detection } from "./detection.ts";
export type { DetectionOptions } from "./detector.ts";
