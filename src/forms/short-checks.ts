import { staysInside, valueOfCheck } from '../format/checks.js';
import type { MachineCheck, Permissions, PlannedCheck, PlannedTask } from '../format/types.js';
import { valuesOf } from '../format/vocabulary.js';
import type { Messages } from '../messages/index.js';
import type { RemarkCode } from '../messages/remark-codes.js';
import { faultInCheck } from '../rules/file/plan-tasks.js';

const KIND = valuesOf('checkKind').join('|').replaceAll('-', '[-_ ]');
// Only in lower case: "Contains: a summary of the changes" is a sentence.
const SHORT = new RegExp(`^(not )?(${KIND})(?: in (?:"([^"]+)"|([^\\s:：]+)))? ?(?:[:：](.*))?$`, 's');

/**
 * A check as it is typed in a form or a terminal: a sentence, or `[not] KIND [in FILE]: VALUE` for the machine.
 * `faultInShortCheck` says whether that can be run.
 */
export function readShortCheck(typed: string, { checkText }: Messages): PlannedCheck {
  const [, not, word, quotedFile, bareFile, rest = ''] = SHORT.exec(typed) ?? [];
  if (!word) return typed;
  const kind = word.replace(/[_ ]/, '-') as MachineCheck['kind'];
  const given = unquoted(rest.trim(), kind) || undefined;
  const named = quotedFile ?? bareFile;
  const [value, path] = kind === 'file-exists' && !named ? [undefined, given] : [given, named];
  const check = { kind, value, file: path?.replace(/^\.\//, ''), not: not ? true : undefined };
  return { text: checkText(check), ...check };
}

/** Backticks are Markdown's, around anything. Quotes may be part of a pattern or a command. */
function unquoted(value: string, kind: MachineCheck['kind']): string {
  const mayBeQuoted = kind !== 'matches' && kind !== 'command';
  return /^`([^`]+)`$/.exec(value)?.[1] ?? ((mayBeQuoted && /^["“]([^"“”]+)["”]$/.exec(value)?.[1]) || value);
}

export function faultInShortCheck(typed: string, check: PlannedCheck): RemarkCode | undefined {
  if (typeof check === 'string') return undefined;
  if (faultInCheck(check, { commands: true })) return { code: 'check-misspelt', typed, kind: check.kind };
  return check.file === undefined || staysInside(check.file) ? undefined : { code: 'check-file-outside', typed };
}

const TOOL_NEEDS = new Map<string | undefined, keyof Permissions>([
  ['write', 'write'],
  ['web', 'network'],
  ['command', 'commands'],
]);

/** What the tasks have to be allowed, or else one of their machine checks could never be met. */
export function permissionsFor(tasks: readonly Pick<PlannedTask, 'checks'>[]): (keyof Permissions)[] {
  const needs = tasks
    .flatMap(({ checks = [] }) => checks.filter((check) => typeof check !== 'string'))
    .flatMap((check): keyof Permissions | [] => {
      if (check.kind === 'command') return 'commands';
      if (check.kind === 'tool-used') return (!check.not && TOOL_NEEDS.get(valueOfCheck(check))) || [];
      return check.file === undefined || (check.kind === 'file-exists' && check.not) ? [] : 'write';
    });
  return [...new Set(needs)];
}
