import { mentionOf } from '../../format/naming.js';
import { eachRun, type FileRule } from '../rule.js';

export const nothingObserved: FileRule = {
  id: 'nothing-observed',
  report: (report) =>
    report.discovery || report.install || report.listing || report.block || report.runs?.length
      ? eachRun(report, (run) => (run.block || run.selection || run.outcome ? undefined : { code: 'empty-run' }))
      : [{ code: 'empty-report' }],
};

export const taskNamesSkill: FileRule = {
  id: 'task-names-skill',
  report: (report) =>
    eachRun(report, ({ task }) =>
      task.fidelity === 'verbatim' && task.naming === 'unnamed' && mentionOf(report.skill.name, task.text)
        ? { code: 'task-names-skill', pointer: '/task/text' }
        : undefined,
    ),
  *plan({ skill, tasks }) {
    for (const [index, task] of tasks.entries()) {
      const mention = mentionOf(skill.name, task.text);
      const severity = mention === 'call' ? 'error' : 'warning';
      if (mention) yield { code: 'planned-task-names-skill', severity, pointer: `/tasks/${index}/text` };
    }
  },
};

export const completeWithUnmetCheck: FileRule = {
  id: 'complete-with-unmet-check',
  report: (report) =>
    eachRun(report, ({ outcome }) => {
      const unmet = outcome?.status === 'complete' && outcome.checks?.filter((check) => !check.met).length;
      return unmet ? { code: 'complete-with-unmet-check', pointer: '/outcome/status', unmet } : undefined;
    }),
};

export const baselineWithSelection: FileRule = {
  id: 'baseline-with-selection',
  report: (report) =>
    eachRun(report, ({ baseline, selection }) =>
      baseline && selection ? { code: 'baseline-with-selection', pointer: '/selection' } : undefined,
    ),
};

export const scoreWithoutEvidence: FileRule = {
  id: 'score-without-evidence',
  *report({ scores, runs = [] }) {
    if (scores?.trigger !== undefined && !runs.some((run) => run.selection))
      yield { code: 'trigger-score-without-runs', pointer: '/scores/trigger' };
    if (scores?.output !== undefined && !runs.some((run) => run.baseline))
      yield { code: 'output-score-without-baseline', pointer: '/scores/output' };
  },
};
