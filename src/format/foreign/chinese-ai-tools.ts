import { hasKeys, isRecord } from '../values.js';
import type { ForeignShape } from './shape.js';

/** The files of the awesome-chinese-ai-tools registry, which this format grew from. */
export const CHINESE_AI_TOOLS_SHAPES = {
  compatibility: {
    id: 'chinese-ai-tools-result',
    label: 'a compatibility result of awesome-chinese-ai-tools',
    matches: (value) => hasKeys(value, 'activation', 'completion'),
  },
  install: {
    id: 'chinese-ai-tools-install',
    label: 'an install result of awesome-chinese-ai-tools',
    matches: (value) => hasKeys(value, 'environment', 'result', 'paths'),
  },
  queue: {
    id: 'chinese-ai-tools-queue',
    label: 'a retest queue of awesome-chinese-ai-tools',
    matches: (value) =>
      isRecord(value) &&
      Array.isArray(value.items) &&
      ('statusDefinition' in value || hasKeys(value.items[0], 'promptZh')),
  },
} satisfies Record<string, ForeignShape>;
