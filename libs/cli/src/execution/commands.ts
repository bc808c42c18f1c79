import type { Command } from "commander";

export function declareExecutionCommands(_program: Command): void {}
