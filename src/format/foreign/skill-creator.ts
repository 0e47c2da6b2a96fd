import { hasKeys, isRecord } from '../values.js';
import type { ForeignShape } from './shape.js';

const isListWith = (value: unknown, key: string) => Array.isArray(value) && value.some((item) => hasKeys(item, key));

const shape = (id: string, label: string, matches: (file: Record<string, unknown>) => boolean): ForeignShape => ({
  id: `skill-creator-${id}`,
  label: `${label} of skill-creator`,
  matches: (value) => isRecord(value) && matches(value),
});

/** The files of Anthropic's skill-creator. Other tools use the same file names, so only the fields count. */
export const SKILL_CREATOR_SHAPES = {
  evals: shape(
    'evals',
    'a set of evals',
    ({ evals, skill_name }) =>
      isListWith(evals, 'prompt') ||
      isListWith(evals, 'should_trigger') ||
      (Array.isArray(evals) && skill_name !== undefined),
  ),
  triggerSet: {
    id: 'skill-creator-trigger-set',
    label: 'a trigger set of skill-creator',
    matches: (value) => isListWith(value, 'should_trigger'),
  },
  triggerResults: shape('trigger-results', 'a trigger result', ({ results }) => isListWith(results, 'should_trigger')),
  triggerLoop: shape('trigger-loop', 'a trigger result', (file) => hasKeys(file, 'history', 'original_description')),
  benchmark: shape(
    'benchmark',
    'a benchmark',
    (file) => isListWith(file.runs, 'configuration') || hasKeys(file, 'metadata', 'runs', 'run_summary'),
  ),
  grading: shape('grading', 'a grading', (file) =>
    isListWith(file.expectations ?? file.assertion_results ?? file.assertions, 'passed'),
  ),
  evalMetadata: shape('eval-metadata', 'one eval', (file) => hasKeys(file, 'eval_id', 'prompt')),
} satisfies Record<string, ForeignShape>;
