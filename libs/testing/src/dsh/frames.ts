import zlib from "node:zlib";

/** Whether this runtime can write Zstandard. Node 20 cannot. */
export const canCompress = (): boolean => typeof zlib.zstdCompressSync === "function";

/** One Zstandard frame as DSH writes it: with a checksum, and without its decoded size. */
export function zstdFrame(content: string | Uint8Array): Uint8Array {
  if (!canCompress())
    throw new Error("Writing a compressed DSH log needs Node 22.15 or later. Pass `compressed: false` for a raw one.");
  const { ZSTD_c_checksumFlag, ZSTD_c_contentSizeFlag } = zlib.constants;
  return zlib.zstdCompressSync(content, { params: { [ZSTD_c_checksumFlag]: 1, [ZSTD_c_contentSizeFlag]: 0 } });
}

/** The bytes of one write: a line for each row, in one frame if the log is compressed. */
export function encodeBatch(rows: unknown[], compressed: boolean): Uint8Array {
  const lines = rows.map((row) => `${JSON.stringify(row)}\n`).join("");
  return compressed ? zstdFrame(lines) : Buffer.from(lines);
}
