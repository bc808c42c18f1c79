import { expect, it } from "vitest";
import { readPiCommand } from "./pi-command.ts";

it.each([
  ["pi -p hello", { argumentsAt: 1, startsSession: true, sessionFlag: undefined }],
  ["/usr/local/bin/pi -c", { sessionFlag: "-c" }],
  ["npx -y @earendil-works/pi-coding-agent@1.11.0 --no-session", { argumentsAt: 3, sessionFlag: "--no-session" }],
  ["env A=1 node /x/pi-coding-agent/dist/bundle/cli.js --session a.jsonl", { argumentsAt: 4, session: "a.jsonl" }],
  ["pi -p -- --resume", { sessionFlag: undefined }],
  ["pi install thing", { startsSession: false }],
])("reads %s", (line, expected) => {
  expect(readPiCommand(line.split(" "))).toMatchObject(expected);
});

it.each(["echo pi", "npm install pi", "node script.js pi", "pip list", "node"])("does not take %s for pi", (line) => {
  expect(readPiCommand(line.split(" "))).toBeUndefined();
});
