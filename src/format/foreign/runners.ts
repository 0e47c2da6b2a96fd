import { hasKeys, isRecord } from '../values.js';
import type { ForeignShape } from './shape.js';

/** What other eval runners write after a run. */
export const RUNNER_SHAPES = {
  promptfoo: {
    id: 'promptfoo-results',
    label: 'a result of promptfoo',
    matches: (value) => isRecord(value) && hasKeys(value.results, 'results', 'stats'),
  },
  pluginEval: {
    id: 'plugin-eval-results',
    label: 'a result of `claude plugin eval`',
    matches: (value) => hasKeys(value, 'claudeVersion', 'cases'),
  },
} satisfies Record<string, ForeignShape>;
