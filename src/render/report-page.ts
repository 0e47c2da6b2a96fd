import { clientLabel } from '../format/known-clients.js';
import type { Report, Run } from '../format/types.js';
import { termOf, type ValueOf, type Vocabulary } from '../format/vocabulary.js';
import {
  COUNTS,
  type History,
  retestsOf,
  STALE_REASONS,
  STATES,
  scoreOf,
  selectionCountOf,
  statusWords,
  versionWords,
} from '../results/index.js';
import { type Block, code, facts, heading, type Line, list, marked, section, verbatim } from './page.js';

type Part = string | false | undefined;

const joined = (...parts: Part[]) => parts.filter(Boolean).join('; ');
const named = (label: string, value: string | number | undefined) => value !== undefined && `${label} ${value}`;
const labelOf = <Set extends keyof Vocabulary>(set: Set, value: ValueOf<Set> | undefined) =>
  value && termOf(set, value).label;

/** One report, with nothing left out. */
export function reportPage(report: Report, history: History): Block[] {
  const { skill, client, origin, discovery, install, listing, block, follows } = report;
  const score = scoreOf(report);
  const stale = report.withdrawn ? [] : history.stale([report]);
  return [
    heading(1, report.id),
    ...facts(
      ['Withdrawn', report.withdrawn && `It counts nowhere. ${report.withdrawn.reason}`],
      ['Skill', joined(`${skill.name} from ${skill.source}`, named('commit', skill.commit), skill.digest)],
      [
        'Client',
        joined(
          `${clientLabel(client.name)} ${versionWords(client.version)}`,
          labelOf('os', client.os),
          labelOf('surface', client.surface),
          named('model', client.model),
        ),
      ],
      ['Settings', client.settings && (joined(...client.settings) || 'the defaults')],
      ['Other skills', client.otherSkills && (client.otherSkills.join(', ') || 'none')],
      ['Tested', joined(report.testedAt, named('by', report.reporter))],
      [
        'Origin',
        joined(labelOf('originKind', origin?.kind), origin?.tool, origin?.bySkillAuthor && "the skill's author ran it"),
      ],
      ['Record', origin?.url && code(origin.url)],
      ['Stale', stale.map((reason) => STALE_REASONS[reason].meaning).join(' ')],
      ['Follows', follows && [code(follows.report), `. ${termOf('follows', follows.as).meaning}`]],
      ...retestsOf(report, history).map((each): [string, Line] => ['Retest', [code(each.report), `, ${each.words}`]]),
      ['Installer', report.installer],
      ['Blocked', block && joined(statusWords('blocked', block.kind), block.message)],
      [
        COUNTS.discovery.label,
        discovery && joined(statusWords('discovery', discovery.status), discovery.command, discovery.error),
      ],
      [COUNTS.install.label, install && installWords(install)],
      ['Extra set-up', install?.extraSetup && (joined(...install.extraSetup) || "none: the skill's README sufficed")],
      [COUNTS.listing.label, listing && joined(statusWords('listing', listing.status), listing.evidence)],
      ['Scores', score && `${score.words}. ${score.notes}`],
    ),
    ...(report.runs ?? []).flatMap(runBlocks),
    ...(report.attachments ?? []).flatMap(({ kind, value }) => [
      heading(2, termOf('attachmentKind', kind).label),
      verbatim(value),
    ]),
    ...section(2, 'What this report does not show', list(report.limits)),
  ];
}

function installWords(install: NonNullable<Report['install']>): string {
  return joined(
    statusWords('install', install.status),
    named('method:', labelOf('installMethod', install.method)?.toLowerCase()),
    named('scope:', install.scope),
    named('at', install.path),
    install.symlink !== undefined && (install.symlink ? 'through a symbolic link' : 'no symbolic link'),
    install.digest,
  );
}

function runBlocks(run: Run, index: number): Block[] {
  const { task, block, selection, outcome, usage } = run;
  const allowed = Object.entries(task.allow ?? {}).flatMap(([what, isAllowed]) => (isAllowed ? what : []));
  return [
    heading(2, `Run ${index + 1}${run.baseline ? ', a baseline with the skill not installed' : ''}`),
    verbatim(task.text),
    ...facts(
      [
        'Task',
        joined(
          labelOf('fidelity', task.fidelity),
          task.naming === 'unknown' ? 'not known whether it named the skill' : task.naming,
          task.expect === 'ignore' && 'the skill should stay out',
          task.laterTurn && 'a later turn',
        ),
      ],
      ['Context', task.context],
      ['Planned as', task.plan && code(task.plan)],
      ['Allowed', task.allow && (allowed.join(', ') || 'no writing, network or commands')],
      [
        'Blocked',
        block &&
          joined(statusWords('blocked', block.kind), labelOf('blockStage', block.stage)?.toLowerCase(), block.message),
      ],
      ['Selection', selection && `${statusWords(selectionCountOf(run), selection.status)}: ${selection.evidence}`],
      ['Outcome', outcome && `${statusWords('outcome', outcome.status)}: ${outcome.summary}`],
      ...(outcome?.checks ?? []).map(({ text, met }, at): [string, Line] => [
        at === 0 ? 'Checks' : '',
        [met ? marked(STATES.passed, 'met') : marked(STATES.failed, 'not met'), `: ${text}`],
      ]),
      [
        'Usage',
        joined(
          named('seconds:', usage?.seconds),
          named('tokens:', usage?.tokens),
          named('turns:', usage?.turns),
          named('tool calls:', usage?.toolCalls),
        ),
      ],
    ),
  ];
}
