export interface PrivacyOptions {
  /** Exact values that maintainers allow. E-mail addresses match in any letter case. */
  allow?: readonly string[];
}

/** Where a text holds something private. It never holds the value, so it is safe to print. */
export interface Leak {
  category: 'secret' | 'personal-data';
  kind: string;
  /** UTF-16 offsets into the text that was scanned; `end` is exclusive. */
  start: number;
  end: number;
  replacement: string;
}

/** What a detector reports, in offsets of the decoded text that it was given. */
export interface Match {
  kind: string;
  start: number;
  end: number;
  /** For a bare JSON number: the offset of its key's closing quote, which shows how to quote the marker. */
  quoteAt?: number;
}
