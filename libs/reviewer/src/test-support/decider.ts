// A process that corrects the cases of a batch over and over, and prints the id of each decision that was acknowledged.
import { writeSync } from "node:fs";
import { createWorkCaseReviewer } from "../index.ts";

const [root, batchId, author, wanted] = process.argv.slice(2);
const reviewer = createWorkCaseReviewer(root, batchId, author);

process.stdin.once("data", () => {
  for (let done = 0; done < Number(wanted); ) {
    const { items } = reviewer.list();
    const { caseManifestId, priorDecisionId } = items[done % items.length];
    try {
      const { current } = reviewer.decide({
        caseManifestId,
        priorDecisionId,
        disposition: "uncertain",
        note: "n".repeat(done % 2 ? 4000 : 0),
      });
      writeSync(1, `${current.id}\n`);
      done++;
    } catch (error) {
      if (error.code !== "REVIEW_BUSY" && error.code !== "REVIEW_CONFLICT") throw error;
      writeSync(1, `${error.code}\n`);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Math.random() * 5);
    }
  }
  process.exit(0);
});
writeSync(1, "ready\n");
