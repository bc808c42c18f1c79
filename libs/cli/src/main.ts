#!/usr/bin/env node
import module from "node:module";

// Before anything else loads. Node 20 has no compile cache.
module.enableCompileCache?.();
void import("./program.ts").then(({ runProgram }) => runProgram(process.argv.slice(2)));
