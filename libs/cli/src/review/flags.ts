import { archivePlace, type CaptureOptions, capture } from "@afterrun/capture";
import { AfterrunError } from "@afterrun/contracts";
import type { Format } from "../options.ts";

export type CaptureFlags = CaptureOptions & { format: Format; sessionId?: string };

export function withChosenSession<Flags extends CaptureFlags>(argument: string | undefined, flags: Flags): Flags {
  if (argument !== undefined && flags.sessionId !== undefined && argument !== flags.sessionId)
    throw new AfterrunError("TWO_SESSIONS", "name the session once, as an argument or with --session-id");
  return { ...flags, session: argument ?? flags.sessionId };
}

/** The archive to read: the user's, or with --demo a scratch one that holds the sample's cases until the process exits. */
export async function archiveFor(flags: CaptureOptions): Promise<string> {
  const { root } = archivePlace(flags);
  if (flags.demo) await capture(flags, root);
  return root;
}
