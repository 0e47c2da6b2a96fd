export interface PrivacyOptions {
  /** Exact values that maintainers allow. E-mail addresses match in any letter case. */
  allow?: readonly string[];
}

/** UTF-16 offsets into a text; `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** Where a text holds something private. It never holds the value, so it is safe to print. */
export interface Leak extends Span {
  category: 'secret' | 'personal-data';
  kind: string;
  replacement: string;
}

/** What a detector reports, in offsets of the decoded text that it was given. */
export interface Match extends Span {
  kind: string;
  /** For a bare JSON number: the offset of its key's closing quote, which shows how to quote the marker. */
  quoteAt?: number;
}
