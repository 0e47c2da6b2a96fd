export interface ForeignFormat {
  id: string;
  /** Completes "This is …". */
  label: string;
}

/** The look of another tool's file: enough to tell it from ours and to choose an importer, not to trust it. */
export interface ForeignShape extends ForeignFormat {
  matches(value: unknown): boolean;
}
