import type { Doubt } from '../../clients/transcript/observe.js';
import type { Answer } from '../../journal/batch.js';
import { allOf } from '../../messages/en/words.js';

const DOUBTS: Record<Doubt, string> = {
  unfinished: 'the run did not reach its end',
  gap: "part of the client's output is missing",
  subagent: 'a subagent did part of the work',
  namesake: 'it loaded another skill of this name',
  called: 'the task calls the skill',
  'loaded-before': 'the skill was loaded before',
  'not-offered': 'the client did not offer the skill',
};

export function describeAnswer({ run: { block, selection, outcome }, doubt, otherSkills = [] }: Answer): string {
  const parts = [
    selection?.status,
    selection?.status === 'not-selected' && otherSkills.length > 0 && `loaded ${allOf(otherSkills)}`,
    doubt && `no selection, because ${DOUBTS[doubt]}`,
    outcome?.status,
    block && `blocked (${block.kind})`,
  ];
  return parts.filter(Boolean).join(', ') || 'answered';
}

export const timeLeft = (seconds: number): string =>
  ` (about ${seconds < 90 ? `${Math.ceil(seconds)} s` : `${Math.round(seconds / 60)} min`} left)`;
