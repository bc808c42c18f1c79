import { parentPort, workerData } from "node:worker_threads";
import { takeShare } from "./pool.ts";

parentPort?.postMessage(await takeShare(workerData));
