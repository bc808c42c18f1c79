import type { Validator } from "@afterrun/generated";
import { describeProblem, explain, type Problem } from "./explain.ts";
import { parseStrictJson, type StrictJsonOptions } from "./strict-json.ts";

const PROBLEMS_IN_MESSAGE = 5;

/** A value does not fit its schema. Neither the message nor `problems` holds any of the value. */
export class ContractError extends TypeError {
  override readonly name: string = "ContractError";
  readonly schema: string;
  readonly problems: Problem[];

  constructor(schema: string, problems: Problem[]) {
    const shown = problems.slice(0, PROBLEMS_IN_MESSAGE).map(describeProblem);
    if (problems.length > shown.length) shown.push(`and ${problems.length - shown.length} more`);
    super(`not a valid ${schema}: ${shown.join("; ")}`);
    this.schema = schema;
    this.problems = problems;
  }
}

export function assertValid<T>(validator: Validator<T>, value: unknown): asserts value is T {
  if (!validator(value)) throw new ContractError(validator.schema, explain(validator, value));
}

/** Reads strict JSON text as a value of the validator's type. */
export function parse<T>(validator: Validator<T>, text: string, options?: StrictJsonOptions): T {
  const value = parseStrictJson(text, options);
  assertValid(validator, value);
  return value;
}
