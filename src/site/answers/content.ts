/** What the page of answers shows. Every text in it may be a model's or a stranger's. */
export interface Section {
  /** The same whenever the same settings are shown, so that a newer page replaces the older. */
  id: string;
  title: string;
  sentence: string;
  totals: { header: string[]; rows: string[][] };
  tasks: TaskRow[];
}

export interface TaskRow {
  label: string;
  text: string;
  expectsSkill: boolean;
  inputs: Record<string, string>;
  answers: ShownAnswer[];
}

export interface ShownAnswer {
  title: string;
  /** How it went, in a few words each. */
  facts: string[];
  text: string;
  files: Record<string, string>;
  checks: ShownCheck[];
}

export interface ShownCheck {
  /** What a correction calls it. */
  id: string;
  text: string;
  /** Nothing if it is not judged. */
  met?: boolean | undefined;
  by?: string | undefined;
  evidence?: string | undefined;
}

/** The file that the page saves: for each check that a person changed, whether it is met. */
export interface Corrections {
  corrections: Record<string, boolean>;
}
