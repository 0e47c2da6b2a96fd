import { CHINESE_AI_TOOLS_SHAPES } from './chinese-ai-tools.js';
import { eventsIn } from './events.js';
import { RUNNER_SHAPES } from './runners.js';
import type { ForeignFormat, ForeignShape } from './shape.js';
import { SKILL_CREATOR_SHAPES } from './skill-creator.js';
import { EVENTS_TO_TRY, transcriptShapeOf } from './transcripts.js';

const SHAPES: readonly ForeignShape[] = [CHINESE_AI_TOOLS_SHAPES, RUNNER_SHAPES, SKILL_CREATOR_SHAPES].flatMap(
  Object.values,
);

export function foreignShapeOf(value: unknown): ForeignFormat | undefined {
  return SHAPES.find((shape) => shape.matches(value)) ?? transcriptShapeOf([value].flat());
}

/** The shape of a text that is not one JSON value, from its first events. */
export function foreignShapeOfLines(lines: Iterable<string>): ForeignFormat | undefined {
  const events: unknown[] = [];
  for (const event of eventsIn(lines)) if (events.push(event) === EVENTS_TO_TRY) break;
  return transcriptShapeOf(events);
}
