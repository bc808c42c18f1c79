import type { WebGates } from "@afterrun/contracts";
import type { JSX } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";
import { ask, useResource } from "./api.ts";
import { type GateControl, GatesContext } from "./gates.tsx";
import { Help } from "./help.tsx";
import { useKeys } from "./keys.ts";
import { classes, Failure } from "./parts.tsx";
import { CompareView } from "./review/compare-view.tsx";
import { DebriefPage } from "./review/debrief-view.tsx";
import { DetectorsView } from "./review/detectors-view.tsx";
import { addressOf, go, type Route, useRoute } from "./route.ts";
import { RunView } from "./run/run-view.tsx";
import { RunsView } from "./runs/runs-view.tsx";

const TABS = { runs: "Runs", debrief: "Debrief", compare: "Compare", detectors: "Detectors" };

const VIEWS = new Map<string, (route: Route) => JSX.Element>([
  ["runs", RunsView],
  ["run", RunView],
  ["debrief", DebriefPage],
  ["compare", CompareView],
  ["detectors", DetectorsView],
]);

/** The server holds the gates, and another tab may have moved them. */
function useGateControl(): GateControl & { isKnown: boolean } {
  const { answer, reload, replace } = useResource<WebGates>("gates");
  useEffect(() => addEventListener("focus", () => reload()), []);
  const open = answer?.body?.open ?? false;
  return {
    isKnown: answer !== undefined,
    open,
    async toggle() {
      const { body } = await ask<WebGates>("gates", { open: !open } satisfies WebGates, { method: "PUT" });
      // With no answer, shutting still takes the content off the screen.
      replace(body ?? { open: false });
    },
  };
}

function switchTheme(): void {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = isDark ? "light" : "dark";
}

function View(route: Route): JSX.Element {
  const [fault] = useErrorBoundary();
  const Shown = VIEWS.get(route.view) ?? RunsView;
  if (fault) return <Failure error={{ code: "PAGE_FAULT", message: "This view could not be drawn" }} />;
  return <Shown {...route} />;
}

export function App(): JSX.Element {
  const route = useRoute();
  const gates = useGateControl();
  const help = useRef<HTMLDialogElement>(null);
  const tab = route.view === "run" ? "runs" : route.view;
  const place = `${route.view}/${route.id}`;
  const showHelp = (): void => help.current?.showModal();
  useKeys({
    ...Object.fromEntries(Object.keys(TABS).map((view, index) => [index + 1, () => go(addressOf(view))])),
    g: gates.toggle,
    t: switchTheme,
    "?": showHelp,
  });
  useLayoutEffect(() => {
    document.title = `${TABS[tab as keyof typeof TABS] ?? TABS.runs} · afterrun`;
    scrollTo(0, 0);
    // Enter now belongs to the view, not to the tab that led here.
    document.querySelector("main")?.focus({ preventScroll: true });
  }, [place]);

  return (
    <GatesContext.Provider value={gates}>
      <header class="top">
        <a class="brand" href="#/runs">
          <img src="/icon.svg" alt="afterrun" />
          <span aria-hidden="true">afterrun</span>
        </a>
        <nav>
          {Object.entries(TABS).map(([view, title]) => (
            <a
              href={view === route.view ? `#/${view}` : addressOf(view)}
              aria-current={view === tab ? "page" : undefined}
            >
              {title}
            </a>
          ))}
        </nav>
        <button
          type="button"
          class={classes("gates", gates.open && "open")}
          aria-label="Gates"
          aria-pressed={gates.open}
          onClick={gates.toggle}
        >
          <svg viewBox="0 0 16 16" aria-hidden="true">
            <rect x="3" y="7" width="10" height="7" rx="1.5" />
            <path d={gates.open ? "M5.5 7V4.5a2.5 2.5 0 0 1 4.9-.8" : "M5.5 7V5a2.5 2.5 0 0 1 5 0v2"} />
          </svg>
          <span>{gates.open ? "Gates open" : "Gates shut"}</span>
          <kbd>g</kbd>
        </button>
        <button type="button" class="keys" onClick={showHelp}>
          Keys <kbd>?</kbd>
        </button>
      </header>
      <main tabIndex={-1}>
        {/* The list of runs is the same whatever the gates; any other view would be fetched twice. */}
        {(gates.isKnown || route.view === "runs") && <View key={place} {...route} />}
      </main>
      <Help dialog={help} />
    </GatesContext.Provider>
  );
}
