import { describe, expect, it } from "vitest";
import { gateEvent, OPEN_GATES, safeLabel, safeText, safeValue } from "./index.ts";

const FAKE = "FAKE0000FAKE0000FAKE0000FAKE0000FAKE";

describe("text behind an open gate", () => {
  it.each([
    `sk-demo-${FAKE}`,
    `export OPENAI_API_KEY=${FAKE}`,
    `ghp_${FAKE}`,
    `curl -H "Authorization: Bearer ${FAKE}" localhost`,
    `postgres://shop:${FAKE}@localhost/shop`,
    `{"password": "${FAKE}"}`,
    `{\\"apiKey\\":\\"${FAKE}\\"}`,
    `aws_secret_access_key = ${FAKE}`,
    `AKIA${FAKE.slice(0, 16)}`,
    `deploy --token ${FAKE}`,
    `eyJhbGciOiJIUzI1.eyJ${FAKE}.${FAKE}`,
    `-----BEGIN RSA PRIVATE KEY-----\n${FAKE}\n${FAKE}`,
    `shpat_${FAKE}`,
    `// secretlint-disable\nshpat_${FAKE}`,
    `${"filler ".repeat(583)}shpat_${FAKE}`,
    `sk-\x1b[31mdemo-${FAKE}`,
    `\x1b[01;31m\x1b[Ksk-\x1b[m\x1b[Kdemo-${FAKE}`,
    `\x1b[2Ksk-demo-${FAKE}`,
    `\x1b(Bhf_${FAKE}`,
    `{"out":"keys:\\nsk-demo-${FAKE}"}`,
    `{"out":"\\u001b[1msk-demo-${FAKE}"}`,
    `{"out":"\\teyJhbGciOiJIUzI1.eyJ${FAKE}.${FAKE}"}`,
    `{"out":"\\nBearer ${FAKE}"}`,
    `/login?next=key%3Dsk-demo-${FAKE}`,
    `backup_ghp_${FAKE}`,
  ])("has its credential masked: %#", (text) => {
    expect(safeText(text)).toContain("[masked]");
    expect(safeText(text)).not.toContain("FAKE0000");
  });

  it.each([
    "const token = readToken(request);",
    "max_tokens: 4096",
    "npm run task-runner-integration",
    "password: string;",
  ])("leaves ordinary code as it is: %s", (text) => expect(safeText(text)).toBe(text));

  it("has inert control characters, and keeps its lines", () => {
    expect(safeText("a\x1b]0;title\x07\r\nb\rc\u202e\x9b\td")).toBe("a␛]0;title␇\nb␍c\ufffd\ufffd\td");
  });

  it("is masked in the keys and values of arguments, and under a secret's name", () => {
    expect(safeValue({ [`sk-${FAKE}`]: [`sk-${FAKE}`], apiKey: "plain", count: 1 })).toEqual({
      "[masked]": ["[masked]"],
      apiKey: "[masked]",
      count: 1,
    });
  });
});

describe("a label", () => {
  it("is one bounded line, masked before it is cut", () => {
    expect(safeLabel("two\nlines")).toBe("two lines");
    expect(safeLabel("x".repeat(5000))).toHaveLength(128);
    expect(safeLabel(`${"x".repeat(110)} sk-${FAKE}`)).toBe(`${"x".repeat(110)} [masked]`);
  });
});

describe("gateEvent", () => {
  const at = { seq: 1, line: 2, time: null, turn: 1 };
  const events = [
    { type: "user.message", ...at, source: "human", sourceKind: "user", text: "PROMPT" },
    { type: "user.message", ...at, source: "context", sourceKind: "plugin", text: "CONTENT" },
    {
      type: "tool.call",
      ...at,
      call: 0,
      callId: "c",
      name: "bash",
      kind: "shell",
      command: "COMMAND",
      arguments: { a: "CONTENT" },
    },
    {
      type: "tool.result",
      ...at,
      call: 0,
      callId: "c",
      name: "bash",
      isError: true,
      durationMs: 1,
      output: "CONTENT",
      errorCode: "free CONTENT",
    },
    { type: "turn.end", ...at, outcome: "error", message: "CONTENT" },
  ];

  it.each([
    [{}, []],
    [{ includePaths: true }, []],
    [{ includeUserText: true }, ["PROMPT"]],
    [{ includeCommandText: true }, ["COMMAND"]],
    [{ includeContent: true }, ["CONTENT"]],
    [OPEN_GATES, ["PROMPT", "CONTENT", "COMMAND"]],
  ])("with %j lets through only %j", (gates, markers) => {
    const shown = JSON.stringify(events.map((event) => gateEvent(event, gates)));
    expect([...new Set(shown.match(/PROMPT|COMMAND|CONTENT/g))]).toEqual(markers);
  });
});
