import { PATTERNS } from '../../format/schemas/parts.js';
import { sameWord } from '../../format/spelling.js';
import type { Report } from '../../format/types.js';
import { type ValueOf, valuesOf } from '../../format/vocabulary.js';
import { isEmptyLimit } from '../../rules/file/empty-limits.js';
import { Field } from '../field.js';

export type Attachment = NonNullable<Report['attachments']>[number];

export function open(value: unknown): Field {
  const file = new Field(value);
  const version = file.at('schemaVersion');
  if (version.value !== 1 && version.value !== '1') throw version.mustBe('1, the only version that can be imported');
  return file;
}

export const isLink = (text: string): boolean => new RegExp(PATTERNS.url).test(text);

/** Keeps what has no field in our format, so that an import loses nothing. */
export function note(label: string, text: string | undefined): Attachment[] {
  return text === undefined ? [] : [{ kind: 'note', value: `${label}: ${text}` }];
}

const SYSTEMS: [RegExp, ValueOf<'os'>][] = [
  [/\bwsl/i, 'wsl'],
  [/mac ?os|\bos ?x\b|darwin/i, 'macos'],
  [/\bwin(?:dows|\d)/i, 'windows'],
  [/linux|ubuntu|debian|fedora|centos|\barch\b|alpine|nixos/i, 'linux'],
];

/** The system that free text names, and a note of the text where it says more. */
export function systemOf(text: string | undefined): { os: ValueOf<'os'> | undefined; detail: Attachment[] } {
  const exact = sameWord(text ?? '', valuesOf('os'));
  if (exact) return { os: exact, detail: [] };
  return { os: SYSTEMS.find(([pattern]) => pattern.test(text ?? ''))?.[1], detail: note('System', text) };
}

/** The parts that both kinds of result have. */
export function commonParts(
  file: Field,
  more: Attachment[],
): Pick<Report, 'schemaVersion' | 'origin' | 'attachments' | 'limits'> {
  const url = file.at('caseUrl').optionalText();
  const linked = url !== undefined && isLink(url);
  const observed = file
    .at('observed')
    .texts()
    .map((value): Attachment => ({ kind: 'note', value }));
  const attachments = [...observed, ...more, ...(linked ? [] : note('Case', url))];
  const limits = file.at('boundaries').texts();
  return {
    schemaVersion: 1,
    origin: {
      kind: 'imported',
      url: linked ? url : undefined,
      tool: 'awesome-chinese-ai-tools',
      bySkillAuthor: file.at('sourceType').meaning({ 'repository-self-test': true, 'community-report': undefined }),
    },
    attachments: attachments.length > 0 ? attachments : undefined,
    limits: limits.every(isEmptyLimit) ? ['The imported record names no limit of its own.'] : limits,
  };
}
