import type { PlannedCheck } from '../../format/types.js';
import { isRecord } from '../../format/values.js';
import type { Routing } from '../cases/case.js';
import { machineCheck } from '../cases/checks.js';
import { isBlank, textAt } from '../values.js';

/** A grader's type and options. */
export type Grader = Record<string, unknown>;

export const isAboutSkills = ({ type, tool }: Grader): boolean => type === 'tool_used' && tool === 'Skill';

/** The skills that a grader's `input_match` names, which is often `"skill"\s*:\s*"(?:[\w-]+:)?name"`. None means any. */
export function skillsOf(grader: Grader): string[] {
  const words = (textAt(grader, 'input_match') ?? '')
    .replaceAll('\\-', '-')
    .replace(/\\?"skill\\?"|\[(?:\\.|[^\]\\])*\]|\\.|\{[\d,]*\}|\(\?:/g, ' ')
    .match(/[\p{L}\p{N}_-]+:?/gu);
  return words?.filter((word) => !word.endsWith(':')) ?? [];
}

export function routingOf(graders: readonly Grader[]): Routing {
  const routing: Routing = { selects: [], avoids: [] };
  for (const grader of graders.filter(isAboutSkills)) {
    const [names, isAvoided] = [skillsOf(grader), grader.max === 0];
    if (names.length > 0) routing[isAvoided ? 'avoids' : 'selects'].push(...names);
    else if (isAvoided) routing.expect = 'ignore';
  }
  return routing;
}

/** Nothing where a plan has no check that decides alike. */
export function checkOf(grader: Grader): PlannedCheck | undefined {
  const { type, match = 'contains', min = 1, max } = grader;
  const target = grader.target ?? grader.focus ?? 'last_message';
  const file = isRecord(target) ? textAt(target, 'path') : undefined;
  // Our judge and our patterns see the answer and the files, and not the trace.
  if (type === 'llm' && target !== 'trace' && target !== 'mock_calls') {
    const criteria = textAt(grader, 'criteria')?.trim();
    return criteria && (file ? `In ${file}: ${criteria}` : criteria);
  }
  if (type === 'regex' && (file || target === 'last_message') && (match === 'contains' || match === 'not_contains'))
    return machineCheck({
      type,
      value: grader.pattern,
      flags: textAt(grader, 'flags'),
      file,
      not: match !== 'contains',
    });
  if (type === 'file_exists') return machineCheck({ type, value: grader.path, not: grader.exists === false });
  if (type === 'tool_used' && isBlank(grader.input_match) && (max === 0 || (min === 1 && isBlank(max))))
    return machineCheck({ type, value: grader.tool, not: max === 0 });
  return undefined;
}
