import { groupBy } from '../../format/values.js';
import { allOf } from '../../messages/en/words.js';
import { findingsAsMarkdown } from '../../render/findings.js';
import { markdownCode, markdownSentence, markdownTable, markdownText } from '../../render/markdown.js';
import { describeReach, type Reach } from '../../results/reach.js';
import { namesOf, paragraphs } from '../bot.js';
import type { CheckResult } from './index.js';
import { findingsOnlyIn } from './skills.js';

export const NO_SKILL_CHANGES = 'This change leaves every skill as it is, so no client was started.';

/** The job's summary, in Markdown. The findings get at most `bytes`. */
export function checkSummary({ skills, findings, clients, problems }: CheckResult, bytes: number): string {
  const fails = findings.some(({ severity }) => severity === 'error');
  const state = fails
    ? 'changes needed'
    : clients.length === 0 && problems.length > 0
      ? 'no client could be probed'
      : 'passed';
  const changed = [...groupBy(skills, ({ change }) => change)].map(([change, some]) => `${change} ${namesOf(some)}`);
  const fixed = skills.flatMap(({ name, before, after }) =>
    after
      ? findingsOnlyIn(before, after).flatMap(({ severity, rule }) =>
          severity === 'error' ? `${markdownCode(rule)} in ${markdownCode(name)}` : [],
        )
      : [],
  );
  return paragraphs(
    `## skill-compat check: ${state}`,
    skills.length > 0 ? `Skills: ${changed.join('; ')}.` : NO_SKILL_CHANGES,
    fixed.length > 0 && `It fixes ${allOf(fixed)}.`,
    findingsAsMarkdown(findings, bytes),
    clients.length > 0 && `### What would change in each client\n\n${clientTable(clients)}`,
    problems.length > 0 && `### Not probed\n\n${problems.map((each) => `- ${markdownSentence(each)}`).join('\n')}`,
    clients.length > 0 &&
      '_The skills were installed together. No model was asked, so this does not show whether one is selected or works._',
  );
}

function clientTable(clients: CheckResult['clients']): string {
  const cell = (reach: Reach | undefined) => (reach ? describeReach(reach) : '–');
  const rows = clients.flatMap(({ label, changes }) => {
    const alike = [...groupBy(changes, ({ before, after }) => cell(before) + cell(after)).values()];
    if (alike.length === 0) return [[markdownText(label), 'No change', '', '']];
    return alike.map((some) => [
      markdownText(label),
      namesOf(some.map(({ skill }) => skill)),
      cell(some[0]?.before),
      cell(some[0]?.after),
    ]);
  });
  return markdownTable(['Client', 'Skills', 'Before', 'After'], rows);
}
