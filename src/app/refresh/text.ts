import { clientLabel } from '../../format/known-clients.js';
import type { Report } from '../../format/types.js';
import { groupBy } from '../../format/values.js';
import { plural } from '../../messages/en/words.js';
import { findingsAsMarkdown, VALID_IS_NOT_TRUE } from '../../render/findings.js';
import { markdownRow, markdownTable, markdownText } from '../../render/markdown.js';
import { describeReach, rankOf, reachOf } from '../../results/reach.js';
import type { FramedFinding } from '../../rules/finding.js';
import { CHECKS_WAIT, inert, namesOf, PART_BYTES, paragraphs } from '../bot.js';
import type { News } from './news.js';

const REASONS = {
  changed: 'saw a change',
  first: 'are the first of their skill and setting',
  edited: 'saw the same in a new revision of the skill',
  stale: 'saw the same, and replace a stale report',
};

type Change = { report: Report; last: Report };

const changesAmong = (news: readonly News[]): Change[] => news.flatMap((each) => (each.why === 'changed' ? each : []));

/** Below 0 if the skill gets less far than it did. */
function gainOf({ last, report }: Change): number {
  const [before, after] = [reachOf(last), reachOf(report)];
  return before && after ? Math.sign(rankOf(after) - rankOf(before)) : 0;
}

export function refreshTitle(news: readonly News[]): string {
  const changes = changesAmong(news);
  const worse = changes.filter((each) => gainOf(each) < 0).length;
  if (changes.length === 0) return 'Refresh the probes: no change';
  return `Refresh the probes: ${plural(changes.length, 'change')}${worse > 0 ? `, ${worse} for the worse` : ''}`;
}

/** What changed comes first, and of that what got worse. The reports that say nothing new are only counted. */
export function refreshBody(news: readonly News[], findings: readonly FramedFinding[]): string {
  const changes = changesAmong(news).sort((a, b) => gainOf(a) - gainOf(b));
  const counts = Object.entries(REASONS).flatMap(([why, words]) => {
    const count = news.filter((each) => each.why === why).length;
    return count > 0 ? [[`Those that ${words}`, String(count)]] : [];
  });
  return paragraphs(
    '### What changed',
    changes.length > 0 ? inert(changeTable(changes)) : 'Nothing was seen to change.',
    `### The ${plural(news.length, 'report')}`,
    markdownTable(['', 'Reports'], counts),
    inert(findingsAsMarkdown(findings, PART_BYTES)),
    `_${CHECKS_WAIT} ${VALID_IS_NOT_TRUE}_`,
  );
}

function changeTable(changes: readonly Change[]): string {
  const rows = [...groupBy(changes, (each) => cellsOf(each).join('\n')).values()].map((alike) => {
    const [gain = '', client = '', source = '', before = '', after = ''] = cellsOf(alike[0] as Change).map(
      markdownText,
    );
    return markdownRow([
      gain,
      client,
      `${namesOf(alike.map(({ report }) => report.skill))} of ${source}`,
      before,
      after,
    ]);
  });
  let room = 2 * PART_BYTES;
  const shown = rows.filter((row) => {
    room -= row.length;
    return room >= 0;
  });
  const table = [markdownTable(['', 'Client', 'Skills', 'Before', 'Now'], []), ...shown].join('\n');
  return paragraphs(
    table,
    shown.length < rows.length && `${plural(rows.length - shown.length, 'more row')} did not fit here.`,
  );
}

function cellsOf(change: Change): string[] {
  const { last, report } = change;
  const { client, install, skill } = report;
  const setting = [
    clientLabel(client.name),
    client.model && `with ${client.model}`,
    install?.method === 'plugin' && 'as a plugin',
  ];
  const differs = (part: (each: Report) => unknown) => part(last) !== part(report);
  const side = (each: Report) => {
    const reach = reachOf(each);
    const details = [
      reach && describeReach(reach),
      each.client.version && `in ${each.client.version}`,
      gainOf(change) === 0 && `(${filesOf(each)})`,
      differs(({ installer }) => installer) && each.installer && `by ${each.installer}`,
      each === report && differs(({ skill }) => skill.digest) && 'after the skill was edited',
    ];
    return details.filter(Boolean).join(' ');
  };
  const gain = ['Worse', 'Other', 'Better'][gainOf(change) + 1] as string;
  return [gain, setting.filter(Boolean).join(' '), skill.source, side(last), side(report)];
}

const filesOf = ({ install }: Report) =>
  [
    `files ${install?.status ?? 'not installed'}`,
    install?.symlink && 'linked',
    install?.path && `at ${install.path}`,
    install?.leftOut && `without ${install.leftOut.join(', ')}`,
  ]
    .filter(Boolean)
    .join(', ');
