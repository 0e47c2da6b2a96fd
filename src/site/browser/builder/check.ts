import { pathOf } from '../../../format/layout.js';
import { jsonPlaces, Locator } from '../../../format/positions.js';
import { readStored } from '../../../format/read.js';
import { fileFromText } from '../../../format/source-file.js';
import type { Config, Plan, Report, SkillIdentity, Stored } from '../../../format/types.js';
import { type Admitted, admit } from '../../../rules/admit.js';
import type { FramedFinding } from '../../../rules/finding.js';
import { findDuplicates } from '../../../rules/registry/duplicate-report.js';
import { entryOf, hasErrors, validateFiles } from '../../../rules/validate.js';
import { messages } from './language.js';

/** What the builder knows of the registry. */
export interface BuilderRegistry {
  config: Config;
  plans: Plan[];
  skills?: SkillIdentity[];
  /** Those that the draft could repeat or follow, once they are loaded. */
  reports?: Report[] | undefined;
  repository?: string | undefined;
}

declare global {
  interface Window {
    /** The page's registry.js sets it. */
    registry: BuilderRegistry;
  }
}

export interface Checked {
  findings: FramedFinding[];
  /** Scrubbed. There is none if the file could not be read. */
  result?: Admitted | undefined;
  isValid: boolean;
  /** The id of an earlier report that says the same, and may be the same person's. */
  repeats?: string | undefined;
}

const entry = (stored: Stored, judged = false) => entryOf(stored, fileFromText(pathOf(stored), ''), judged);

/** Scrubs and validates a draft, as the registry would. */
function checkDraft(draft: Stored, { config, plans, reports }: BuilderRegistry, now: number): Checked {
  const entries = [
    ...plans.map((value) => entry({ kind: 'plan', value })),
    ...(reports ?? []).map((value) => entry({ kind: 'report', value })),
  ];
  const admission = admit([draft], { entries, unreadable: [] }, { config, now, messages });
  const codes = new Set(admission.findings.map(({ code }) => code));
  const findings = admission.findings
    .filter(
      ({ code }) =>
        // `repeats` says this, and also knows that the issue form will add a name.
        code !== 'maybe-duplicate-report' &&
        !(code === 'unknown-followed-report' && !reports) &&
        !(code === 'checks-not-as-planned' && codes.has('complete-with-unmet-check')),
    )
    // The site may be older than that report.
    .map((each) => (each.code === 'unknown-followed-report' ? { ...each, severity: 'warning' as const } : each));
  const [result] = admission.admitted;
  const isReport = result?.stored.kind === 'report' && !codes.has('schema-mistake');
  const repeats = isReport ? findRepeated(result.stored.value as Report, reports ?? []) : undefined;
  return { findings, result, isValid: !hasErrors(findings), repeats };
}

/** No rule runs until the schema is met. The form asks for the limits last, and the findings must not wait for them. */
export function checkForm(draft: Report, registry: BuilderRegistry, now: number): Checked {
  const checked = checkDraft({ kind: 'report', value: draft }, registry, now);
  if (draft.limits) return checked;
  const { findings, repeats } = checkDraft(
    { kind: 'report', value: { ...draft, limits: ['One run.'] } },
    registry,
    now,
  );
  return {
    ...checked,
    repeats,
    findings: [...findings, ...checked.findings.filter(({ pointer }) => pointer === '/limits')],
  };
}

/** The issue form adds the sender's login, so a draft that has none could be anybody's. */
function findRepeated(draft: Report, reports: readonly Report[]): string | undefined {
  const entries = [...reports, draft].map((report) =>
    entry({ kind: 'report', value: draft.reporter ? report : { ...report, reporter: '' } }, report === draft),
  );
  return [...findDuplicates(entries).values()][0]?.value.id;
}

/** Checks a pasted text. Its findings have the lines of that text, not those of the file that would be stored. */
export function checkFile(text: string, registry: BuilderRegistry, now: number): Checked {
  const file = fileFromText('report.json', text, true);
  const { stored } = readStored(file);
  if (!stored) {
    const { findings } = validateFiles({ files: [file], config: registry.config, now, messages });
    return { findings, isValid: false };
  }
  const checked = checkDraft(stored, registry, now);
  const locator = new Locator(text, jsonPlaces(text));
  const findings = checked.findings.map((each) => ({ ...each, ...locator.positionOf(locator.offsetOf(each.pointer)) }));
  return { ...checked, findings };
}
