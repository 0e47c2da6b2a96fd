export interface PrivacyOptions {
  /** Exact values that maintainers allow. E-mail addresses match in any letter case, and a domain allows its hosts. */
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

/** The first release did not look for these, so a registry may hold them in files that were valid when merged. */
const LATER_KINDS = new Set(['phone', 'id-number', 'bank-account', 'host', 'ip-address', 'account-id', 'account-name']);

export function categoryOf(kind: string): Leak['category'] {
  return kind === 'email' || kind === 'user-name' || LATER_KINDS.has(kind) ? 'personal-data' : 'secret';
}

/** Whether the leak is only a warning in a file that is merged already. */
export function isToleratedOnceMerged({ kind }: Leak): boolean {
  return LATER_KINDS.has(kind);
}
