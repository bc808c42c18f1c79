import module from "node:module";
import { parentPort, workerData } from "node:worker_threads";

module.enableCompileCache?.();
void import("./pool.ts").then(async ({ takeShare }) => parentPort?.postMessage(await takeShare(workerData)));
