import { textOfCheck } from '../../format/checks.js';
import type { CheckResult, Run, Selection } from '../../format/types.js';
import { groupBy } from '../../format/values.js';
import { expectationOf, hasName, notesOf, OF_OTHER_SKILL, onlySkillOf } from '../cases/case.js';
import { evidenceOf, reportOf, runOf, SHOWS_NOTHING, showsAnything } from '../cases/report.js';
import type { Facts } from '../facts.js';
import type { Field } from '../field.js';
import type { Imported, ImportFile } from '../importer.js';
import { measured, readFile } from '../values.js';
import { checkOf, type Grader, isAboutSkills, routingOf, skillsOf } from './graders.js';

const isJudge = ({ type }: Grader) => type === 'llm' || type === 'baseline';

function readCase(field: Field) {
  const graders = field
    .at('graders')
    .items()
    .map(
      (each): Grader => ({
        ...Object(each.at('config').value),
        name: each.at('name').text(),
        type: each.at('type').text(),
      }),
    );
  const readRun = (run: Field, baseline: boolean) => ({
    baseline,
    error: run.at('error').optionalText(),
    isCutShort: run.at('aborted').isPresent || run.at('skippedPaidGraders').value === true,
    usage: { seconds: measured(run.at('durationSeconds')), turns: measured(run.at('turns')) },
    grades: run
      .at('graders')
      .items()
      .map((grade) => ({
        grader: graders.find(({ name }) => name === grade.at('name').value) ?? { name: grade.at('name').text() },
        met: grade.at('passed').flag(),
        isScored: grade.at('scored').value !== false,
        explanation: grade.at('explanation').optionalText(),
        hasPassVote: grade
          .at('judgeVotes')
          .items()
          .some(({ value }) => value === true),
      })),
  });
  const arm = (name: string) =>
    field
      .at('arms')
      .at(name)
      .items()
      .map((run) => readRun(run, name === 'without'));
  return {
    ...routingOf(graders),
    label: `case ${field.at('name').text()}`,
    text: field.at('promptMarkdown').text(),
    model: field.at('model').optionalText(),
    runs: [...arm('with'), ...arm('without')],
  };
}

type Grades = ReturnType<typeof readCase>['runs'][number]['grades'];

/** Selection shows only where the author wrote a grader that counts calls of the skill. */
function selectionIn(grades: Grades, skill: string): Selection | undefined {
  for (const { grader, explanation = '' } of grades.filter((grade) => isAboutSkills(grade.grader))) {
    const names = skillsOf(grader);
    const calls = Number(/called (\d+)x/.exec(explanation)?.[1]);
    const evidence = `The grader ${grader.name}: ${explanation}`;
    if (calls === 0 && (names.length === 0 || hasName(names, skill))) return { status: 'not-selected', evidence };
    if (calls > 0 && names.length === 1 && hasName(names, skill)) return { status: 'selected', evidence };
  }
  return undefined;
}

function checksIn(grades: Grades): CheckResult[] {
  return grades
    .filter(({ grader, isScored }) => isScored && !isAboutSkills(grader))
    .map(({ grader, met, explanation }) => ({
      text: textOfCheck(checkOf(grader) ?? `The grader ${grader.name}`),
      met,
      by: isJudge(grader) ? 'model' : 'machine',
      evidence: evidenceOf(explanation),
    }));
}

export function pluginResultsToReports(file: ImportFile, facts: Facts): Imported {
  const { cases, plugins, isPartial, model, ...stated } = readFile(file, (top) => ({
    cases: top.at('cases').items().map(readCase),
    plugins: top
      .at('suite')
      .at('plugins')
      .items()
      .map((each) => each.at('name').text()),
    isPartial: top.at('partial').value === true,
    model: top.at('suite').at('modelOverride').optionalText(),
    clientVersion: top.at('claudeVersion').optionalText(),
    testedAt: top.at('startedAt').optionalText(),
  }));
  const { skill, source, client, clientVersion, testedAt } = facts.need({
    skill: facts.optional('skill') ?? onlySkillOf(cases),
    source: undefined,
    client: 'claude-code',
    ...stated,
  });
  // A reply with no verdict is recorded as a vote to fail. Only a vote to pass shows that the judge worked.
  const grades = cases.flatMap(({ runs }) => runs.flatMap((run) => run.grades));
  const judgeWorked = grades.some(({ grader, met, hasPassVote }) => isJudge(grader) && (met || hasPassVote));

  const read = cases.map((each) => {
    const expect = expectationOf(each, skill);
    if (!expect) return { ...each, runs: [], remarks: [OF_OTHER_SKILL] };
    const remarks: string[] = [];
    const runs = each.runs.flatMap(({ grades, isCutShort, ...attempt }): Run | [] => {
      const isJudged = judgeWorked || !grades.some(({ grader }) => isJudge(grader));
      const selection = selectionIn(grades, skill);
      const run = runOf(skill, {
        ...attempt,
        text: each.text,
        expect,
        selection: isCutShort && selection?.status !== 'selected' ? undefined : selection,
        checks: isJudged && !isCutShort ? checksIn(grades) : undefined,
      });
      if (!isJudged)
        remarks.push(
          'No outcome, because the judge never voted to pass, and the tool records a reply with no verdict as a vote to fail',
        );
      if (isCutShort) remarks.push('No outcome, because a mock or the cost limit cut the run or its grading short');
      if (showsAnything(run)) return run;
      remarks.push(SHOWS_NOTHING);
      return [];
    });
    return { ...each, runs, remarks };
  });

  const drafts = [
    ...groupBy(
      read.filter(({ runs }) => runs.length > 0),
      (each) => model ?? each.model,
    ),
  ].map(([used, ofModel]) =>
    reportOf({
      testedAt,
      origin: { kind: 'imported', tool: 'claude plugin eval' },
      skill: { name: skill, source },
      client: {
        name: client,
        version: clientVersion,
        model: used,
        surface: 'headless',
        settings: plugins.map((name) => `Loaded with the plugin ${name}`),
      },
      runs: ofModel.flatMap(({ runs }) => runs),
      limits: [
        "The result records neither the skill's revision, nor the plugin's other skills, nor the tools that a case allowed.",
        'A baseline lacks the whole plugin, and not this skill alone.',
        'Each status follows from the graders, whatever their weights: all met, some or none.',
        judgeWorked && 'The tool records a judge that gave no verdict as one that failed the check.',
        isPartial && 'The suite stopped before its end.',
      ].filter((limit) => limit !== false),
    }),
  );
  return { drafts, notes: notesOf(read), observedAnew: true };
}
