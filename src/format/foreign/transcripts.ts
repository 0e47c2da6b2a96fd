import type { ForeignShape } from './shape.js';

export const TRANSCRIPT_SHAPES: Record<string, ForeignShape> = {};
