// What afterrun knows of command lines. Each pattern is tried on a program's name and its arguments, joined by spaces.

export type CheckKind = "test" | "build" | "lint";

/** Any of the alternatives, as whole words at the start. */
const starting = (...alternatives: string[]): RegExp => new RegExp(`^(?:${alternatives.join("|")})(?: |$)`);

const FLAGS = String.raw`(?: -\S+)*`;
const ANY = String.raw`(?: \S+)*?`;

/** Programs that run the rest of their line, each with the options of its own that take a value. */
export const WRAPPERS: [RegExp, valued?: RegExp][] = [
  [starting("env", "time", "sudo", "nohup", "nice", "stdbuf", "exec", "xvfb-run", "cross-env", "dotenv"), /^-[nuCe]$/],
  [starting(String.raw`g?timeout(?: -[ks] \S+| -\S+)* [\d.]+[smh]?`)],
  [starting("npx", "bunx", "pnpx", "uvx", "(?:npm|pnpm|yarn|bundle) (?:exec|dlx)"), /^(?:-p|--package|--from|--with)$/],
  [starting("(?:uv|poetry|pipenv|pdm|hatch|rye|pixi|conda|coverage) run"), /^(?:-n|--with|--project|--extra|--group)$/],
  [starting(String.raw`(?:python[\d.]*|py)(?: -[a-ln-zA-Z]\S*)* -m`)],
  [starting("xargs"), /^-[nIPL]$/],
];

/** Programs that take the name of a script or target, which then says what it does. */
export const TASK_RUNNERS: RegExp = starting(
  "npm",
  "pnpm",
  "yarn",
  "bun",
  "deno",
  "nx",
  "turbo",
  "lerna",
  "make",
  "just",
  "task",
  "rake",
  "composer",
  "gradlew?",
  "mvnw?",
  "sbt",
  "mix",
  "lein",
  "bazel(?:isk)?",
  "tox",
  "nox",
);
export const NOT_A_TASK: RegExp =
  /^\S+(?: -\S+)* (?:install|i|add|remove|rm|uninstall|view|info|ls|list|why|init|link)(?: |$)/;
export const BUILDS_BY_DEFAULT: RegExp =
  /^(?:make(?: -\S+| \d+| \w+=\S*| (?<=-C )\S+)*|mvnw? .*\b(?:install|package)\b.*)$/;

export const TASK_NAMES: Record<CheckKind, RegExp> = {
  test: /^(?:t|e2e|specs?|coverage|verify|jest|vitest|mocha)$|(?:^|[:_-])tests?(?:$|[:_.A-Z-])/,
  lint: /(?:^|[:_-])(?:(?:es|ox)?lint|check|type-?check|tsc|credo|dialyzer)(?:$|[:_.A-Z-])/,
  build: /(?:^|[:_-])(?:build|compile|assemble)(?:$|[:_.A-Z-])|^all$/,
};

export const CHECKS: Record<CheckKind, RegExp> = {
  test: starting(
    "jest|vitest|mocha|ava|tap|jasmine|pytest|py\\.test|unittest|nose2|tox|nox|rspec|phpunit|pest|ctest|bats|prove|busted",
    String.raw`(?:go|cargo(?: \+\S+)?|dotnet|swift|flutter|dart|stack|cabal|dune|meson|playwright|ng|rails|zig build|zig|forge)${FLAGS} (?:test|nextest|runtest)`,
    `cypress run|karma start|(?:node|tsx)${ANY} --test|xcodebuild${ANY} test|(?:python[\\d.]*|php) (?:\\S*manage\\.py|artisan) test`,
    String.raw`(?:(?:node|tsx|ts-node|bun|python[\d.]*|ruby|php|bash|sh)${FLAGS} )?(?:\S*[/._-])?(?:tests?|spec)(?:[_-]\w+)?\.(?:[cm]?[jt]s|py|rb|php|sh)`,
  ),
  lint: starting(
    "eslint|oxlint|stylelint|standard|xo|ruff(?! format)|flake8|pylint|mypy|pyright|rubocop|golangci-lint|staticcheck|shellcheck",
    "phpstan|psalm|phpcs|swiftlint|ktlint|clang-tidy|hadolint|svelte-check|pre-commit run|biome (?:check|lint|ci)|go vet",
    `(?:dart|flutter) analyze|terraform validate|cargo(?: \\+\\S+)? clippy|(?:prettier|black|isort|ruff format|cargo fmt)${ANY} --check`,
  ),
  build: starting(
    "tsc|tsgo|vue-tsc|webpack|rollup|esbuild|tsup|ninja|gcc|g\\+\\+|cc|clang(?:\\+\\+)?|javac|rustc|kotlinc|msbuild|xcodebuild|py_compile",
    String.raw`(?:go|cargo(?: \+\S+)?|dotnet|swift|flutter|stack|cabal|dune|zig|vite|next|astro|nuxt|ng|docker|forge)${FLAGS} (?:build|check)`,
    "cmake --build|meson compile|node --check",
  ),
};

export const ASKS_FOR_HELP: RegExp = / --(?:help|version)(?: |$)/;

/** They look, and run none of the project's code. */
export const INSPECTS: RegExp = starting(
  "cd|pushd|popd|pwd|ls|tree|cat|bat|head|tail|less|wc|sort|uniq|cut|tr|nl|tee|echo|printf|true|:|export|set|unset|date|sleep",
  "find|fd|stat|file|du|df|sed|awk|jq|git|gh|ps|xxd|od|basename|dirname|realpath",
);

/** They only shape the output of what is piped into them. */
export const DISPLAY_FILTERS: RegExp = starting("head|tail|cat|tee|less");

/** Their exit status 1 is an answer: no match, a difference, not there. */
export const ANSWERS_WITH_ONE: RegExp = starting(
  "[ef]?grep|zgrep|rg|ag|ack|diff|cmp|test|\\[|which|type|command -v|pgrep|pkill|lsof|findstr|npm outdated",
  `git(?: -C \\S+)?${FLAGS} (?:grep|diff|diff-index|check-ignore|merge-base|config)`,
);

/** They wait, or ask whether something is ready yet. */
export const WAITS: RegExp = starting(
  "sleep|wait|watch|wait-on|wait-for-it(?:\\.sh)?|Start-Sleep|pg_isready|ping|nc -\\w*z\\w*|redis-cli.* ping|systemctl (?:is-active|status)",
  "gh (?:pr checks|run (?:view|watch|list))|kubectl (?:wait|get|rollout status)|docker(?: compose)? (?:inspect|ps|wait)",
  "(?:curl|wget) .*(?:health|ready|alive|ping|status)\\S*",
  String.raw`(?:curl|wget) (?!.*(?:-X|-d|--data)).*(?:localhost|127\.0\.0\.1)(?::\d+)?/?`,
);

/** They edit the files that they name. */
export const EDITS_IN_PLACE: RegExp = starting(
  `(?:g?sed|perl|ruby)${ANY} (?:-[a-zA-HJ-Z0-9]*i\\S*|--in-place\\S*)`,
  "sd|ed|tee",
);

/** They change the project, in files that the command line may not name. */
export const CHANGES_FILES: RegExp = starting(
  "patch|apply_patch|cp|mv|rm|ln|touch|chmod|mkdir|rsync|unzip|black|isort|rustfmt|Set-Content|Add-Content",
  `git(?: -C \\S+)? (?:apply|am|checkout|switch|restore|reset|revert|stash|merge|rebase|pull|cherry-pick|mv|rm|clean)`,
  `(?:npm|pnpm|yarn|bun|pip3?|uv(?: pip)?|poetry|cargo|go|gem|bundle|composer|apt(?:-get)?|brew) (?:install|i|add|get|require|remove|uninstall|update)${FLAGS} [^-]\\S*`,
  `\\S+${ANY} (?:--fix|--write|--updateSnapshot)|(?:jest|vitest)${ANY} -u|gofmt${ANY} -w|(?:cargo|go|ruff|dotnet) (?:fmt|fix|format|generate|mod)`,
  `(?:npm|pnpm|yarn|make)(?: run)? \\S*(?:fix|format|fmt|generate|codegen)\\S*`,
  String.raw`(?:(?:node|tsx|python[\d.]*|ruby|bash|sh) )?\S*(?:fix(?!ture)|patch|edit|codemod|rewrite|replace|update|generate)\S*\.\w+`,
);

export const INTERPRETERS: RegExp = starting(String.raw`node|bun|deno|tsx|python[\d.]*|ruby|perl|php`);

/** In a script given on the command line or in a here-document. */
export const SCRIPT_WRITES: RegExp =
  /writeFile|appendFile|write_text|write_bytes|File\.write|file_put_contents|open\([^)]{1,200}["'][wa]b?\+?["']/;

/** What tools make, and can make again. Writing or removing it changes nothing in the project. */
export const BY_PRODUCT: RegExp =
  /^\/dev\/|\.(?:log|out|err|pid)$|(?:^|\/)(?:node_modules|dist|build|target|coverage|__pycache__|\.\w*cache|\.next)\/?\*?$/;
