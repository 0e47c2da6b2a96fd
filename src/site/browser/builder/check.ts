import { pathOf } from '../../../format/layout.js';
import { readStored } from '../../../format/read.js';
import { fileFromText } from '../../../format/source-file.js';
import type { Config, Plan, Stored } from '../../../format/types.js';
import { en } from '../../../messages/index.js';
import { type Admitted, admit } from '../../../rules/admit.js';
import type { Finding } from '../../../rules/finding.js';
import { entryOf, hasErrors, validateFiles } from '../../../rules/validate.js';

/** What the builder knows of the registry. It has no reports, which would be too many to load. */
export interface BuilderRegistry {
  config: Config;
  plans: Plan[];
  repository?: string | undefined;
}

export interface Checked {
  findings: Finding[];
  /** Scrubbed. There is none if the file could not be read. */
  result?: Admitted | undefined;
  isValid: boolean;
}

/** Scrubs and validates a draft, as the registry would. */
export function checkDraft(draft: Stored, { config, plans }: BuilderRegistry, now: number): Checked {
  const entries = plans.map((value) => {
    const plan: Stored = { kind: 'plan', value };
    return entryOf(plan, fileFromText(pathOf(plan), ''), false);
  });
  const admission = admit([draft], { entries, unreadable: [] }, { config, now, messages: en });
  // Only the registry knows whether a followed report exists.
  const findings = admission.findings.filter(
    ({ rule, pointer }) => !(rule === 'unknown-reference' && pointer.startsWith('/follows')),
  );
  return { findings, result: admission.admitted[0], isValid: !hasErrors(findings) };
}

export function checkFile(content: string | Uint8Array, registry: BuilderRegistry, now: number): Checked {
  const file = fileFromText('report.json', content, true);
  const { stored } = readStored(file);
  if (stored) return checkDraft(stored, registry, now);
  return {
    findings: validateFiles({ files: [file], config: registry.config, now, messages: en }).findings,
    isValid: false,
  };
}
