import type { Criterion } from '../../rules/skill-findings.js';

/** What no pattern can tell of a SKILL.md, and a model may. Each is put to the judge in these words. */
export const CRITERIA: Record<Criterion, string> = {
  'no-effect':
    'A sentence that changes nothing about what a capable model would do without it, such as general encouragement or common knowledge. A specific preference, limit or reason has an effect.',
  'no-end':
    'A step with no observable end: nothing says, or makes plain, how to tell that it is done. A step with a count, a test or a result to produce has an end.',
  stale:
    'Material that is out of date, or that was written for a moment that has passed: a deadline, a temporary workaround, a note of what is new or coming, a reference to a part that is gone. A date in an example is not stale.',
  'inconsistent-term':
    'A term that the skill coins and then does not keep to: it uses another word for the same thing, or the term for two things. Quote the place where it departs.',
  'should-be-manual':
    "The skill should not be selected automatically at all, and should wait to be called by name: it does something costly or hard to undo, or the time to use it is the person's decision alone. Quote its description.",
};

export const CRITERION_NAMES = Object.keys(CRITERIA) as Criterion[];
