/** Loading a file costs more than compiling a little unused code, so what is nearly always used together goes together. */
const GROUPS: [name: string, modules: RegExp][] = [
  [
    "start",
    /\/libs\/contracts\/src\/(?:errors|package-file|user-paths)\.ts$|\/libs\/scan\/src\/wording\.ts$|\/fastest-levenshtein\//,
  ],
  ["core", /\/libs\/(?:contracts|session)\/src\/(?!index\.ts)/],
  ["dsh-validators", /\/generated\/dsh\//],
  ["pi-validators", /\/generated\/pi\//],
  ["scanning", /\/libs\/scan\/src\/(?!api\/|index|worker|rates|log-reader|select|events|facts|drift|timeline|edits)/],
];

/** Any other validator gets a file of its own, and is loaded only by the commands that use it. */
const validatorChunk = (module: string): string | null =>
  /\/generated\/(.+\/v.+)\.js$/.exec(module)?.[1]?.replaceAll("/", "-") ?? null;

export const CHUNK_GROUPS: { name: string | typeof validatorChunk; test?: RegExp }[] = [
  ...GROUPS.map(([name, test]) => ({ name, test })),
  { name: validatorChunk },
];
