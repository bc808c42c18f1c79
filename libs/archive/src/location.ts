import { join } from "node:path";
import { afterrunHome } from "@afterrun/contracts";

/** The archive that the commands use. */
export const archiveRoot = (): string => join(afterrunHome(), "archive");
