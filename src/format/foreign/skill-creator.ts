import type { ForeignShape } from './shape.js';

export const SKILL_CREATOR_SHAPES: Record<string, ForeignShape> = {};
