import type { Problem } from '../../../format/problem.js';
import type { Explanation } from '../../../rules/finding.js';

export const finding = ({ message, remedy }: Problem): Explanation => ({ message, remedy });
