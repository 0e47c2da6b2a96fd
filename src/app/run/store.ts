import { join } from 'node:path';
import { InputError } from '../../format/errors.js';
import { readStored } from '../../format/read.js';
import { serialise } from '../../format/serialise.js';
import type { Report } from '../../format/types.js';
import { canonical } from '../../format/values.js';
import { awaitsJudging, type Batch, fileOf, saveBatch } from '../../journal/journal.js';
import { plural } from '../../messages/en/words.js';
import { en } from '../../messages/index.js';
import { listFiles } from '../../registry/files.js';
import { committedPaths } from '../../registry/git-files.js';
import { loadConfig } from '../../registry/load.js';
import { createFile, replaceFile } from '../../registry/write.js';
import { type Admission, admit } from '../../rules/admit.js';
import { hasErrors, readOthers } from '../../rules/validate.js';

/** A run enters once it shows something. For a baseline, which has no selection, that is when it is judged. */
function reportOf({ report, answers, storedAs }: Batch): Report {
  const runs = answers.map(({ run }) => run).filter((run) => run.block ?? run.selection ?? run.outcome);
  const unjudged = answers.filter(awaitsJudging).length;
  return {
    ...report,
    id: storedAs ?? report.id,
    client: { ...report.client, model: answers.find((each) => each.model)?.model ?? report.client.model },
    runs: runs.length > 0 ? runs : undefined,
    limits: [...report.limits, ...(unjudged > 0 ? [`Nobody has judged ${plural(unjudged, 'answer')}.`] : [])],
  };
}

/**
 * Saves the answers, and brings their report up to date. One that is not committed yet is replaced. A committed one is
 * evidence and stays, so it is withdrawn in favour of a new one: with both standing, its runs would count twice.
 */
export async function storeBatch(batch: Batch): Promise<Admission> {
  saveBatch(batch);
  const { root, storedAs } = batch;
  const files = listFiles(root);
  const file = files.find(({ path }) => storedAs && path.endsWith(`/${storedAs}.json`));
  const earlier = file && readStored(file).stored;
  if (file && (earlier?.kind !== 'report' || earlier.value.withdrawn))
    throw new InputError(
      `${file.path} is withdrawn or cannot be read, so nothing was added to it. The answers are in ${fileOf(batch)}.`,
    );

  const before = earlier?.value as Report | undefined;
  const isCommitted = file !== undefined && committedPaths(root)(file.path);
  const value = { ...reportOf(batch), ...(before && addedByHand(before)) };
  if (file && earlier && isCommitted) {
    const statuses = (report?: Report) => canonical(report?.runs?.map((run) => run.outcome?.status));
    const unchanged = { stored: earlier, path: file.path, text: '', leaks: [], isNew: false };
    if (statuses(before) === statuses(value)) return { admitted: [unchanged], findings: [] };
    value.id = `${value.id.slice(0, 120)}-judged`;
  }
  const options = { config: await loadConfig(root), now: Date.now(), observedAnew: true, messages: en };
  const admission = admit([{ kind: 'report', value }], readOthers(files.filter((each) => each !== file)), options);
  const [admitted] = admission.admitted;
  if (!admitted?.isNew || hasErrors(admission.findings)) return admission;

  const { id } = admitted.stored.value;
  if (file && !isCommitted) admitted.path = file.path;
  (admitted.path === file?.path ? replaceFile : createFile)(join(root, admitted.path), admitted.text);
  if (file && isCommitted) {
    const withdrawn = { reason: `Replaced by ${id}, which has the same runs and adds their outcomes.` };
    replaceFile(join(root, file.path), serialise('report', { ...before, withdrawn }));
  }
  batch.storedAs = id;
  saveBatch(batch);
  return admission;
}

/** What the person may have put into the report since it was written. */
function addedByHand({ reporter, scores, attachments, origin }: Report): Partial<Report> {
  return { reporter, scores, attachments, origin };
}
