import { CHINESE_AI_TOOLS_SHAPES } from './chinese-ai-tools.js';
import type { ForeignShape } from './shape.js';
import { SKILL_CREATOR_SHAPES } from './skill-creator.js';
import { TRANSCRIPT_SHAPES } from './transcripts.js';

const SHAPES: readonly ForeignShape[] = [CHINESE_AI_TOOLS_SHAPES, SKILL_CREATOR_SHAPES, TRANSCRIPT_SHAPES].flatMap(
  Object.values,
);

export function foreignShapeOf(value: unknown): ForeignShape | undefined {
  return SHAPES.find((shape) => shape.matches(value));
}

const ROWS_TO_TRY = 20;

/** The shape of a JSON Lines text, from its first rows. */
export function foreignShapeOfLines(rows: Iterable<string>): ForeignShape | undefined {
  let tried = 0;
  for (const row of rows) {
    if (++tried > ROWS_TO_TRY) break;
    if (!row.startsWith('{')) continue;
    try {
      const shape = foreignShapeOf(JSON.parse(row));
      if (shape) return shape;
    } catch {
      // A row that is cut off says nothing about the others.
    }
  }
  return undefined;
}
