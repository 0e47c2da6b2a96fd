import type { Report } from '../format/types.js';
import { termOf } from '../format/vocabulary.js';
import * as say from '../messages/en/results.js';
import { type History, retestsOf, scoreOf } from '../results/index.js';
import { type Block, code, facts, heading, list, section, verbatim } from './page.js';
import { conditionFacts, layerFacts, runFacts, runTitle, shownIn, taskFacts } from './report-facts.js';

/** One report, with nothing left out. */
export function reportPage(report: Report, history: History): Block[] {
  const { withdrawn, follows, runs = [], attachments = [] } = report;
  const [seen, score] = [shownIn(report, history), scoreOf(report)];
  const stale = withdrawn ? [] : history.stale([report]);
  return [
    heading(1, report.id),
    ...facts(
      ['Withdrawn', withdrawn && `It counts nowhere. ${withdrawn.reason}`],
      ['Skill', report.skill.name],
      ...conditionFacts(report),
      ['Stale', ...stale.map((reason) => say.staleReasons[reason].meaning)],
      ['Follows', follows && [code(follows.report), `. ${termOf('follows', follows.as).meaning}`]],
      ['Retest', ...retestsOf(report, history).map((each) => [code(each.report), `, ${say.retest(each)}`])],
      ...layerFacts(report, seen),
      ['Scores', score && `${say.score(score)}. ${score.notes}`],
    ),
    ...runs.flatMap((run, index) => [
      heading(2, runTitle(run, index + 1)),
      verbatim(run.task.text),
      ...facts(...taskFacts(run.task), ...runFacts(run, seen)),
    ]),
    ...attachments.flatMap(({ kind, value }) => [heading(2, termOf('attachmentKind', kind).label), verbatim(value)]),
    ...section(2, 'What this report does not show', list(report.limits)),
  ];
}
