import type { DateFault } from './dates.js';
import type { JsonType, Shape } from './schemas/parts.js';
import type { StoredKind } from './types.js';

/** Why a file could not be read as it is. Like every cause, it is a code with data, which `messages/` words. */
export type ReadingCause =
  FileCause | SyntaxCause | { code: 'schema-mistake'; mistake: SchemaMistake; advice: SchemaAdvice };

export type FileCause =
  | { code: 'not-text' | 'not-utf8' | 'byte-order-mark' | 'utf16' }
  | { code: 'too-large' | 'too-large-to-import' | 'too-deep' | 'config-too-long' }
  | { code: 'too-many-runs'; runs: number }
  | { code: 'link' | 'linked-config' | 'newer-format' }
  | { code: 'not-named-json'; meant: string | undefined }
  | { code: 'wrong-folder'; kind: StoredKind }
  | { code: 'foreign-format'; label: string };

/** The mistakes of syntax that need no data. */
export type SyntaxCode =
  | ('invalid-json' | 'empty-file' | 'cut-off' | 'more-after-end' | 'code-fence' | 'conflict-marker' | 'hash-comment')
  | ('curly-quote' | 'single-quote' | 'full-width-mark' | 'invisible-character' | 'unknown-literal' | 'unquoted')
  | ('bad-escape' | 'bad-unicode-escape' | 'control-character' | 'unclosed-text')
  | ('missing-comma' | 'missing-colon' | 'missing-value' | 'yaml-alias' | 'full-width-colon' | 'unusual-space');

export type SyntaxCause =
  | { code: SyntaxCode }
  | { code: 'comments' | 'trailing-commas'; count: number }
  | { code: 'duplicate-key'; key: string }
  /** `error` is the parser's code. Its message may quote a piece of a secret. */
  | { code: 'invalid-yaml'; error: string };

export type { JsonType };
export type NamedShape = Exclude<Shape, 'text' | 'date'>;

/** `field` is as people write it, and empty for the whole file. */
export type SchemaMistake = { field: string } & (
  | { code: 'unknown-key' | 'misspelt-key'; key: string }
  | { code: 'missing' | 'null' | 'blank' | 'empty-list' }
  | { code: 'wrong-type'; found: JsonType; wanted: JsonType }
  | { code: 'wrong-constant'; wanted: unknown }
  | { code: 'out-of-range'; comparison: string; limit: number }
  | { code: 'too-long' | 'too-many-items'; limit: number }
  | { code: 'misspelt-choice' | 'stray-space' | 'misspelt-date'; value: string }
  | { code: 'unknown-choice'; value: string; choices: string[] }
  | { code: 'unreadable-date'; value: string; fault: DateFault }
  | { code: 'wrong-shape'; value: string; shape: NamedShape }
);

/** `about` is the field's description in the schema. */
export type SchemaAdvice =
  | { code: 'write'; value: unknown }
  | { code: 'did-you-mean' | 'write-like'; value: string }
  | { code: 'delete-key' | 'write-object'; keys: string[] }
  | { code: 'add'; about: string; choices: string[] | undefined; example: unknown }
  | { code: 'fill-in' | 'add-item' | 'correct'; about: string }
  | { code: 'leave-out' | 'record-block' | 'choose' | 'shorten' | 'write-date' }
  | { code: 'write-digits' | 'add-brackets' | 'drop-brackets' | 'add-quotes' };
