import { readDate } from '../format/dates.js';
import { reportIdFor } from '../format/layout.js';
import type { Plan, Report, Run, SkillIdentity } from '../format/types.js';
import { normaliseVersion } from '../format/versions.js';
import type { Answers } from './answers.js';
import { readBlock, readRun } from './read-run.js';
import { readClientName } from './read-skill.js';

/** The report that the run form describes. Its id comes from the issue's number, so no two issues share one. */
export function readReport(answers: Answers, issue: number, identity: SkillIdentity, plans: readonly Plan[]): Report {
  const skill = { ...identity, commit: readCommit(answers) };
  const testedAt = readTestDate(answers);
  const layers = readInstallLayers(answers);
  const block = readBlock(answers);
  const run = readRun(answers, block, plans);
  const client = readClient(answers, run !== undefined || layers.listing !== undefined);
  answers.needed('limits');
  const limits = answers.lines('limits');
  return {
    schemaVersion: 1,
    id: reportIdFor({ testedAt, skill, client }, `issue ${issue}`),
    testedAt,
    origin: { kind: 'manual', bySkillAuthor: answers.isTicked('circumstances', 'author') || undefined },
    skill,
    client,
    ...layers,
    block: block && !run ? { kind: block.kind, message: block.message } : undefined,
    runs: run && [run],
    follows: readFollows(answers),
    attachments: readAttachments(answers, run),
    limits: limits.length > 0 ? limits : ['none'],
  };
}

function readCommit(answers: Answers): string | undefined {
  const typed = answers.text('skill-commit')?.toLowerCase();
  return /^https:\/\/\S+\/commit\/([0-9a-f]+)$/.exec(typed ?? '')?.[1] ?? typed;
}

function readTestDate(answers: Answers): string {
  const standIn = '2000-01-01';
  const typed = answers.needed('tested-at', standIn);
  // A time with no zone cannot be stored, but its day can.
  const reading = readDate(
    typed.slice(0, 100).replace(/(?:,| at)?[T\s]\d{1,2}:\d\d(?::\d\d)?(?: ?[ap]m)?(?: (?!UTC|GMT)[a-z]{2,5})?$/i, ''),
  );
  if ('date' in reading) return reading.date;
  answers.remark('tested-at', { code: 'not-a-date', typed, problem: reading.problem });
  return standIn;
}

function readClient(answers: Answers, wasStarted: boolean): Report['client'] {
  const version = wasStarted ? answers.needed('client-version', '0.0.0') : answers.text('client-version');
  const model = answers.text('model');
  if (version && /^v?\d{1,3}$/i.test(version))
    answers.remark('client-version', { code: 'part-of-version', typed: version });
  return {
    name: readClientName(answers, 'client', answers.needed('client')),
    version: version && normaliseVersion(version),
    os: answers.choice('os', 'os'),
    // Which model is the default changes with the account and the day.
    model: /^(?:(?:the )?default(?: model| one)?|默认(?:模型)?)$/i.test(model ?? '') ? undefined : model,
    surface: answers.choice('surface', 'surface'),
  };
}

function readInstallLayers(answers: Answers): Pick<Report, 'installer' | 'discovery' | 'install' | 'listing'> {
  const found = answers.choice('discovery', 'discovery');
  const installed = answers.choice('install', 'install');
  const method = answers.choice('install-method', 'installMethod');
  const listed = answers.choice('listing', 'listing');
  if (method && !installed) answers.remark('install-method', { code: 'left-out', question: 'install' }, 'warning');
  const installer = found ? answers.needed('installer') : answers.text('installer');
  return {
    installer: installer?.replace(/^(?:npx )?([\w@/.-]{1,100}?)[ @]v?(\d+(?:\.\d+)+[\w.+-]{0,50})$/, '$1@$2'),
    discovery: found && { status: found },
    install: installed && { status: installed, method },
    listing: listed && { status: listed },
  };
}

function readFollows(answers: Answers): Report['follows'] {
  const report = answers.text('follows')?.replace(/\.json$/, '');
  const as = answers.choice('follows-as', 'follows');
  if (as && !report) answers.remark('follows-as', { code: 'left-out', question: 'follows' }, 'warning');
  if (report && !as) answers.remark('follows-as', { code: 'no-answer', question: 'follows-as' });
  return report && as ? { report, as } : undefined;
}

/** Words about a layer that has no status are kept as a note. */
function readAttachments(answers: Answers, run: Run | undefined): Report['attachments'] {
  const unused = [!run?.selection && 'selection-evidence', !run?.outcome && 'outcome-summary', !run && 'context'];
  const notes = unused.flatMap((id) => {
    const text = id && answers.text(id);
    return id && text ? [{ kind: 'note' as const, value: `${answers.field(id).label} ${text}` }] : [];
  });
  const log = answers.text('log');
  const attachments = log ? [{ kind: 'log' as const, value: log }, ...notes] : notes;
  return attachments.length > 0 ? attachments : undefined;
}
