import type { ChangeRule } from './context.js';

export const evidenceAmended: ChangeRule = {
  id: 'evidence-amended',
  *check({ revisions }) {
    for (const { after, difference = {} } of revisions) {
      const pointer = difference.withdrawn ?? difference.redacted;
      if (!after || pointer === undefined || difference.rewritten !== undefined) continue;
      const how = [difference.withdrawn && 'withdrawn', difference.redacted && 'redacted']
        .filter(Boolean)
        .join(' and ');
      const reporter = after.kind === 'report' ? after.value.reporter : undefined;
      yield {
        file: after.file,
        severity: 'warning',
        pointer,
        message: `A merged ${after.kind}${reporter ? ` by ${reporter}` : ''} is ${how}.`,
        remedy: `Before merging, check that ${reporter ?? 'its author'} agrees or has been told why, and that no result is being hidden.`,
      };
    }
  },
};
