// Only reads, decompresses and parses every log of a home, on all cores: what no validating scan can go below.
// Plain JavaScript, so that stripping types adds nothing to its time.
import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { isMainThread, Worker, workerData } from "node:worker_threads";
import { zstdDecompressSync } from "node:zlib";

function startWork(home) {
  const names = readdirSync(home, { recursive: true }).filter((name) => /\.jsonl(\.zstd)?$/.test(name));
  const work = { paths: names.map((name) => join(home, name)), next: new Int32Array(new SharedArrayBuffer(4)) };
  Array.from({ length: availableParallelism() - 1 }, () => new Worker(import.meta.filename, { workerData: work }));
  return work;
}

const { paths, next } = isMainThread ? startWork(process.argv[2]) : workerData;
for (let path = paths[Atomics.add(next, 0, 1)]; path; path = paths[Atomics.add(next, 0, 1)]) {
  const bytes = path.endsWith(".zstd") ? zstdDecompressSync(readFileSync(path)) : readFileSync(path);
  for (let start = 0, end = bytes.indexOf(0x0a); end !== -1; start = end + 1, end = bytes.indexOf(0x0a, start))
    try {
      JSON.parse(bytes.toString("utf8", start, end));
    } catch {
      // A torn line has still cost its time.
    }
}
