import { join } from 'node:path';
import { InputError } from '../../format/errors.js';
import { readStored } from '../../format/read.js';
import { serialise } from '../../format/serialise.js';
import type { Config, Report } from '../../format/types.js';
import { canonical } from '../../format/values.js';
import { awaitsJudging, type Batch, fileOf, saveBatch } from '../../journal/batch.js';
import { plural } from '../../messages/en/words.js';
import { en } from '../../messages/index.js';
import { listFiles } from '../../registry/files.js';
import { committedPaths } from '../../registry/git-files.js';
import { createFile, replaceFile } from '../../registry/write.js';
import { type Admission, admit } from '../../rules/admit.js';
import { hasErrors, readOthers } from '../../rules/validate.js';
import { isShown, takeInEdits } from './hand-edits.js';

function reportOf({ report, answers, notStarted = 0, storedAs }: Batch): Report {
  const runs = answers.filter(isShown).map(({ run }) => run);
  const unjudged = answers.filter(awaitsJudging).length;
  const derived = [
    notStarted > 0 &&
      answers.length > 0 &&
      `Stopped after ${answers.length} of ${answers.length + notStarted} planned runs.`,
    unjudged > 0 && `Nobody has judged ${plural(unjudged, 'answer')}.`,
  ];
  return {
    ...report,
    id: storedAs ?? report.id,
    runs: runs.length > 0 ? runs : undefined,
    limits: [...report.limits, ...derived.filter((limit) => limit !== false)],
  };
}

/** Finds a batch's report in the registry, and takes in what a person has changed in it. */
export function readBack(batch: Batch, files = listFiles(batch.root)) {
  const file = files.find(({ path }) => path.endsWith(`/${batch.storedAs ?? batch.report.id}.json`));
  if (!file) return undefined;
  const { stored } = readStored(file);
  if (stored?.kind !== 'report')
    throw new InputError(
      `${file.path} cannot be read, so nothing was added to it. \`skill-compat validate\` says why. The answers are in ${fileOf(batch)}.`,
    );
  if (!stored.value.withdrawn) takeInEdits(batch, stored.value);
  return { file, report: stored.value, isCommitted: committedPaths(batch.root)(file.path) };
}

/**
 * Brings a batch's report up to date. One that is not committed yet is replaced. A committed one is evidence and stays,
 * so it is withdrawn in favour of a new one: with both standing, its runs would count twice.
 */
export function storeBatch(batch: Batch, config: Config): Admission {
  saveBatch(batch);
  const files = listFiles(batch.root);
  const earlier = readBack(batch, files);
  if (earlier?.report.withdrawn) return { admitted: [], findings: [] };
  const value = reportOf(batch);
  if (earlier) {
    const { file, report, isCommitted } = earlier;
    const outcomes = ({ runs }: Report) =>
      canonical(runs?.map(({ outcome }) => [outcome?.status, outcome?.checks?.map(({ met }) => met)]));
    const unchanged = {
      stored: { kind: 'report', value: report } as const,
      path: file.path,
      text: '',
      leaks: [],
      isNew: false,
    };
    if (isCommitted ? outcomes(report) === outcomes(value) : canonical(report) === canonical(value))
      return { admitted: [unchanged], findings: [] };
    if (isCommitted) value.id = `${value.id.slice(0, 120)}-judged`;
  }
  const others = readOthers(files.filter((each) => each !== earlier?.file));
  const admission = admit([{ kind: 'report', value }], others, {
    config,
    now: Date.now(),
    observedAnew: true,
    messages: en,
  });
  const [admitted] = admission.admitted;
  if (!admitted?.isNew || hasErrors(admission.findings)) return admission;

  const written = admitted.stored.value as Report;
  if (earlier && !earlier.isCommitted) admitted.path = earlier.file.path;
  (admitted.path === earlier?.file.path ? replaceFile : createFile)(join(batch.root, admitted.path), admitted.text);
  if (earlier?.isCommitted) {
    const withdrawn = {
      reason: `Replaced by ${written.id}, which has the same runs, with their outcomes as they were judged since.`,
    };
    replaceFile(join(batch.root, earlier.file.path), serialise('report', { ...earlier.report, withdrawn }));
  }
  for (const answer of batch.answers) if (answer.stored !== 'removed') answer.stored = undefined;
  for (const [index, answer] of batch.answers.filter(isShown).entries()) answer.stored = written.runs?.[index];
  Object.assign(batch, { storedAs: written.id, stored: { ...written, runs: undefined } });
  saveBatch(batch);
  return admission;
}
