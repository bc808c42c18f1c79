import type { Disposition } from "@afterrun/contracts";

export const DISPOSITIONS: Record<Disposition, { key: string; name: string; tone: string }> = {
  confirmed_defect: { key: "c", name: "Confirmed defect", tone: "high" },
  expected_behavior: { key: "e", name: "Expected behavior", tone: "accent" },
  exemplar: { key: "x", name: "Exemplar", tone: "exemplar" },
  uncertain: { key: "u", name: "Uncertain", tone: "medium" },
  skip: { key: "s", name: "Skip", tone: "low" },
};

export const DISPOSITION_NAMES = Object.keys(DISPOSITIONS) as Disposition[];
