import { InputError } from '../../format/errors.js';
import type { Outcome, Report, Run } from '../../format/types.js';
import type { Facts } from '../facts.js';
import type { Field } from '../field.js';
import type { Imported } from '../importer.js';
import { type Attachment, commonParts, isLink, note, open, systemOf } from './common.js';

const CLIENTS = { codex: 'codex', 'claude-code': 'claude-code', cursor: 'cursor', other: undefined } as const;
const SELECTIONS = { verified: 'selected', 'not-triggered': 'not-selected', unknown: undefined } as const;
const OUTCOMES = {
  completed: 'complete',
  partial: 'partial',
  'waiting-input': 'awaiting-input',
  failed: 'failed',
  'not-run': undefined,
  unknown: undefined,
} as const;

export function convertCompatibilityResult(value: unknown, facts: Facts): Imported {
  const file = open(value);
  const client = file.at('client');
  const known = facts.need({
    skill: file.at('skill').optionalText(),
    source: undefined,
    client: client.at('name').meaning(CLIENTS),
    clientVersion: client.at('version').optionalText(),
    testedAt: file.at('recordedAt').optionalText(),
    task: file.at('task').at('verbatim').optionalText(),
  });
  const { run, leftOut } = readRun(file, known.task, facts);
  const { os, detail } = systemOf(client.at('os').optionalText());
  const details = client.at('details').optionalText();
  const report: Report = {
    ...commonParts(file, [...file.at('evidence').items().flatMap(readEvidence), ...leftOut, ...detail]),
    id: file.at('id').text().trim(),
    testedAt: known.testedAt,
    skill: { name: known.skill, source: known.source },
    client: { name: known.client, version: known.clientVersion, os, settings: details ? [details] : undefined },
    runs: [run],
  };
  return { drafts: [{ kind: 'report', value: report }], notes: [], observedAnew: true };
}

function readRun(file: Field, text: string, facts: Facts): { run: Run; leftOut: Attachment[] } {
  const [environment, activation, completion] = [file.at('environment'), file.at('activation'), file.at('completion')];
  const blocked = environment.at('status').meaning({ ok: false, blocked: true, unknown: false });
  const selection = activation.at('status').meaning(SELECTIONS);
  const stated = completion.at('status').meaning(OUTCOMES);
  const outcome = blocked ? stated : (facts.optional('outcome', stated) as Outcome['status'] | undefined);
  if (!blocked && !selection && !outcome) {
    throw new InputError(
      'The result has no observation: its activation and its completion are unknown, and nothing blocked it. If you know how the task ended, add --outcome.',
    );
  }
  const naming = file.at('task').at('namedSkill').meaning({ yes: 'named', no: 'unnamed', unknown: 'unknown' });
  const run: Run = {
    task: { text, fidelity: 'verbatim', naming },
    // That format only allows a block on a task that was not run, and does not say whose fault it was.
    block: blocked
      ? {
          kind: 'unknown',
          stage: 'before-start',
          message: environment.at('error').optionalText() ?? 'No error was recorded.',
        }
      : undefined,
    selection: selection && { status: selection, evidence: activation.at('evidence').text() },
    outcome: outcome && { status: outcome, summary: completion.at('summary').text() },
  };
  const leftOut = [
    ...(blocked ? [] : note('Environment', environment.at('error').optionalText())),
    ...(selection ? [] : note('Activation', activation.at('evidence').optionalText())),
    ...(outcome ? [] : note('Completion', completion.at('summary').optionalText())),
  ];
  return { run, leftOut };
}

function readEvidence(item: Field): Attachment[] {
  const kind = item.at('kind').meaning({ log: 'log', output: 'output', link: 'link', note: 'note' });
  const value = item.at('value').optionalText();
  // There, a link may be a path inside the repository.
  return value === undefined ? [] : [{ kind: kind === 'link' && !isLink(value) ? 'note' : kind, value }];
}
