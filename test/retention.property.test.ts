import { isExecutionRetentionManifest } from "@afterrun/contracts";
import { parseExecutionRetentionManifest, RETENTION_SCHEMA, verifyRetainedBytes } from "@afterrun/retention";
import { upstreamSchema } from "@afterrun/retention/test-support/executions";
import { retainedManifests } from "@afterrun/testing/retention";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { mutants } from "../tools/contracts/test-support/mutations.ts";
import { newAjv } from "../tools/contracts/test-support/oracle.ts";
import { hasShared } from "./test-support/shared.ts";

it("reads back every manifest that it builds, and verifies its blobs", async () => {
  await fc.assert(
    fc.property(retainedManifests(), ({ manifest, blobs }) => {
      expect(parseExecutionRetentionManifest(JSON.stringify(manifest))).toEqual(manifest);
      for (const reference of Object.values(manifest.content))
        expect(verifyRetainedBytes(reference, blobs[reference.path])).toBe(reference.status);
    }),
  );
});

it.skipIf(!hasShared)("judges built and mutated manifests as the original's schema does", async () => {
  const [ours, theirs] = [RETENTION_SCHEMA, upstreamSchema()].map((schema) => newAjv().compile(schema));
  await fc.assert(
    fc.property(
      retainedManifests().chain(({ manifest }) => fc.tuple(fc.constant(manifest), mutants([manifest]))),
      ([manifest, mutant]) => {
        expect(theirs(manifest)).toBe(true);
        expect([ours(mutant), isExecutionRetentionManifest(mutant)]).toEqual([theirs(mutant), theirs(mutant)]);
      },
    ),
  );
});
