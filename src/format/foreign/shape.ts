/** The look of another tool's file: enough to tell it from ours and to choose an importer, not to trust it. */
export interface ForeignShape {
  id: string;
  /** Completes "This is …". */
  label: string;
  /** `value` is the whole file, or one of the first rows of a JSON Lines file. */
  matches(value: unknown): boolean;
}
