export const MIB = 1024 * 1024;

/** Far above any real file, and low enough that none can stall a check. */
export const LIMITS = {
  /** Of a report, a plan or the configuration. */
  bytes: MIB,
  depth: 32,
  runs: 500,
  /** Of the configuration: lines, commas and brackets together. YAML is far slower to parse than JSON. */
  configParts: 25_000,
  /** Of one rule in one file. A generated file can repeat one mistake endlessly. */
  findings: 1000,
  /** Of another tool's file that is one JSON value. A transcript is read line by line, and may be any size. */
  importBytes: 16 * MIB,
  lineCharacters: 128 * MIB,
  /** Of a file that is only scanned. An oversized log that a later commit trimmed is a likely home for a secret. */
  scannedBytes: 16 * MIB,
  /** Of a text for `scrub`. */
  scrubBytes: 256 * MIB,
} as const;
