import { resolve } from 'node:path';
import * as core from '@actions/core';
import { paragraphs } from '../../app/bot.js';
import { type QueueRun, runQueue } from '../../app/run-queue/index.js';
import { describeError, exitCodeFor } from '../../format/errors.js';
import { plural } from '../../messages/en/words.js';
import { scrub } from '../../privacy/index.js';
import { findingsAsText } from '../../render/findings.js';
import { markdownCode, markdownSentence, markdownTable, markdownText } from '../../render/markdown.js';
import { hasErrors } from '../../rules/validate.js';
import type { ActionContext } from '../context.js';
import { assertMergedCode } from '../event.js';
import { countInput, listInput } from '../inputs.js';
import { annotationText, log, logScrubbed, setFindingOutputs, writeSummary } from '../log.js';

/** One client's part of the queue. It holds a key, so it makes no API call and needs no token. A failing skill is a result. */
export default async function (context: ActionContext): Promise<void> {
  assertMergedCode(context);
  // When a job is cancelled or runs out of time, what was paid for is still written.
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stop.abort());
  const done = await runQueue(
    {
      root: context.root,
      client: core.getInput('client'),
      keyEnv: core.getInput('key') ? 'INPUT_KEY' : undefined,
      models: listInput('model'),
      plans: listInput('plans'),
      allow: listInput('allow') ?? [],
      judgeClient: core.getInput('judge-client') || undefined,
      judgeModel: core.getInput('judge-model') || undefined,
      maxRuns: countInput('max-runs'),
      maxTokens: countInput('max-tokens'),
      out: resolve(context.workspace, core.getInput('out')),
    },
    { onProgress: logScrubbed, signal: stop.signal },
  );
  const { findings, skipped, problems } = done;
  if (findings.length > 0) log(findingsAsText(findings));
  for (const reason of skipped) core.notice(annotationText(reason));
  for (const problem of problems) core.error(annotationText(describeError(problem)));
  log(spending(done));
  writeSummary(summaryOf(done));
  setFindingOutputs([...findings, ...problems.map(() => ({ severity: 'error' as const }))]);
  process.exitCode = Math.max(Number(hasErrors(findings)), ...problems.map(exitCodeFor));
}

const spending = ({ runs, tokens }: QueueRun) => `It made ${plural(runs, 'run')} and spent ${plural(tokens, 'token')}.`;

function summaryOf(done: QueueRun): string {
  const rows = done.results.map(({ plan, trials, verdict }) => [
    markdownCode(plan),
    ...[trials.done, trials.blocked, trials.notRun, trials.notJudged].map(String),
    markdownText(verdict?.sentence ?? 'Nothing was observed.'),
  ]);
  const notes = [...done.skipped, ...done.problems.map(describeError)];
  return paragraphs(
    '## skill-compat: run',
    spending(done),
    rows.length > 0 && markdownTable(['Plan', 'Done', 'Blocked', 'Not run', 'Not judged', 'Verdict'], rows),
    notes.map((note) => `- ${markdownSentence(scrub(note).text)}`).join('\n'),
  );
}
