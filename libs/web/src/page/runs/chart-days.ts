import type { Breakdown } from "@afterrun/contracts";

type Group = Breakdown["groups"][number];

export interface ChartDay {
  day: string;
  /** Undefined on a day with no request. */
  group: Group | undefined;
}

const DAY_MS = 86_400_000;
const FEWEST_DAYS = 5;
const MOST_DAYS_WITH_GAPS = 120;

/** The days to draw: each day of the calendar, or over a long time only those that have requests. */
export function chartDays(groups: Group[]): ChartDay[] {
  const byDay = new Map(groups.flatMap((group) => (group.key === null ? [] : [[group.key, group] as const])));
  const days = [...byDay.keys()];
  const last = Date.parse(days.at(-1) ?? "");
  const length = Math.max(FEWEST_DAYS, (last - Date.parse(days[0] ?? "")) / DAY_MS + 1);
  const shown =
    length <= MOST_DAYS_WITH_GAPS
      ? Array.from({ length }, (_, index) => new Date(last - (length - 1 - index) * DAY_MS).toJSON().slice(0, 10))
      : days;
  return shown.map((day) => ({ day, group: byDay.get(day) }));
}

/** The least round figure that is no smaller. */
export function axisTop(usd: number): number {
  const magnitude = 10 ** Math.floor(Math.log10(usd));
  return ([1, 2, 3, 4, 6, 8].find((step) => step * magnitude >= usd) ?? 10) * magnitude;
}
