import type { Defect } from '../rules/skill-findings.js';

/** How a skill asks to be kept from the model: a key of its frontmatter, or of another YAML `file` in its folder. */
export interface ManualOnlySetting {
  file?: string;
  key: string;
  value: boolean;
}

export const DISABLE_MODEL_INVOCATION: ManualOnlySetting = { key: 'disable-model-invocation', value: true };

/** Which skills a client was seen to load, for `doctor` and `probe`. */
export interface Loading {
  manualOnly?: ManualOnlySetting;
  /** The defects that make this client leave a skill out. */
  drops: Defect['code'][];
}
