import type { Defect } from '../rules/skill-findings.js';
import type { ListingRules } from './listing-rules.js';

/** How a skill asks to be kept from the model: a key of its frontmatter, or of another YAML `file` in its folder. */
export interface ManualOnlySetting {
  file?: string;
  key: string;
  value: boolean;
}

export const DISABLE_MODEL_INVOCATION: ManualOnlySetting = { key: 'disable-model-invocation', value: true };

/** The defects that leave nothing to read a name and a description from. */
export const NO_READABLE_HEADER: Defect['code'][] = [
  'file-name',
  'no-frontmatter',
  'unclosed-frontmatter',
  'frontmatter-not-first',
  'wide-colon',
];

/** Which skills a client was seen to load, for `doctor` and `probe`. */
export interface Loading {
  manualOnly?: ManualOnlySetting;
  /** Whether a skill with `paths` is kept from the model until a file matches. */
  obeysPaths?: boolean;
  /** Its own skills that hide a project's skill of the same name. */
  reservedNames?: string[];
  /** It leaves out a skill whose name does not match. */
  namePattern?: RegExp;
  /** It leaves out a plugin's skill whose `plugin:skill` is longer. */
  longestPluginName?: number;
  listing: ListingRules;
  /** The defects that make this client leave a skill out. */
  drops: Defect['code'][];
}
