import { readsLikeBlock } from '../../format/blocks.js';
import type { Run } from '../../format/types.js';
import { eachRun, type FileRule, type Violation } from '../rule.js';

export const blockedWithResult: FileRule = {
  id: 'blocked-with-result',
  report: (report) =>
    report.block && report.runs?.length
      ? [{ code: 'runs-after-block', pointer: '/block' }]
      : eachRun(report, resultAfterBlock),
};

function resultAfterBlock({ block, selection, outcome }: Run): Violation | undefined {
  if (!block) return undefined;
  const isTooEarly = selection !== undefined && (block.stage === 'before-start' || selection.status === 'not-selected');
  if (outcome)
    return { code: 'outcome-after-block', pointer: '/outcome', status: outcome.status, selectionToo: isTooEarly };
  if (!isTooEarly) return undefined;
  if (block.stage === 'mid-run') return { code: 'miss-before-end', pointer: '/selection' };
  return { code: 'selection-before-start', pointer: '/selection', status: selection.status };
}

export const blockFiledAsFailure: FileRule = {
  id: 'block-filed-as-failure',
  *report(report) {
    const { discovery, runs = [], attachments = [] } = report;
    if (discovery?.status === 'not-found' && readsLikeBlock(discovery.error ?? ''))
      yield { code: 'block-in-discovery', severity: 'warning', pointer: '/discovery' };
    const inRuns = eachRun(report, failureThatIsABlock);
    yield* inRuns;
    if (inRuns.length > 0 || runs.some((run) => run.block) || !runs.some((run) => run.outcome?.status === 'failed'))
      return;
    const index = attachments.findIndex(({ kind, value }) => kind !== 'link' && readsLikeBlock(value));
    if (index !== -1) yield { code: 'block-in-attachment', severity: 'warning', pointer: `/attachments/${index}` };
  },
};

export function failureThatIsABlock({ block, selection, outcome }: Run): Violation | undefined {
  const warning = { code: 'block-filed-as-failure', severity: 'warning' } as const;
  if (block) return undefined;
  if ((outcome?.status === 'failed' || outcome?.status === 'partial') && readsLikeBlock(outcome.summary))
    return { ...warning, pointer: '/outcome', layer: 'outcome', status: outcome.status };
  if (selection?.status === 'not-selected' && readsLikeBlock(selection.evidence))
    return { ...warning, pointer: '/selection', layer: 'selection', status: selection.status };
  return undefined;
}
