import { textOfCheck } from '../../format/checks.js';
import { InputError } from '../../format/errors.js';
import { quote } from '../../format/problem.js';
import type { CheckResult, Run, Selection } from '../../format/types.js';
import { groupBy, isRecord } from '../../format/values.js';
import { expectationOf, hasName, notesOf, OF_OTHER_SKILL, onlySkillOf } from '../cases/case.js';
import { evidenceOf, reportOf, runOf, SHOWS_NOTHING, showsAnything } from '../cases/report.js';
import type { Facts } from '../facts.js';
import type { Field } from '../field.js';
import type { Imported, ImportFile } from '../importer.js';
import { measured, readFile } from '../values.js';
import { assertionsIn, checkOf, isAboutSkills, isJudgedByModel, routingOf } from './assertions.js';

/** The providers that start a client. Most others call a model directly, where no skill is installed. */
const CLIENTS: [RegExp, string][] = [
  [/^anthropic:claude-(?:agent-sdk|code)/, 'claude-code'],
  [/^openai:codex/, 'codex'],
  [/^opencode/, 'opencode'],
];
const SCRIPT = /^(?:exec|file|python|golang|ruby):|\.[cm]?[jt]s$/;
/** promptfoo's `failureReason` for a run that did not end. `error` is also set where a check failed. */
const ERRORED = 2;
const NO_VERDICT =
  /^(?:API (?:call )?error|Error calling|Could not (?:extract|perform|parse)|No output|Custom function threw|Python code execution failed)|malformed response/i;

function readRow(row: Field) {
  const response = row.at('response');
  const metadata = response.at('metadata');
  const id = row.at('provider').at('id').text();
  const usage = metadata.at('modelUsage');
  const models = isRecord(usage.value) ? Object.keys(usage.value) : [];
  // Claude Code gives small jobs to a second model.
  const outputOf = (model: string) => measured(usage.at(model).at('outputTokens')) ?? 0;
  const milliseconds = measured(row.at('latencyMs'));
  return {
    ...routingOf(assertionsIn(row.at('testCase'))),
    label: `test ${(measured(row.at('testIdx')) ?? 0) + 1}`,
    id,
    provider: row.at('provider').at('label').optionalText() ?? id,
    client: CLIENTS.find(([pattern]) => pattern.test(id))?.[1],
    model: models.sort((a, b) => outputOf(b) - outputOf(a))[0],
    text: row.at('prompt').at('raw').text(),
    isCached: response.at('cached').value === true,
    error:
      row.at('failureReason').value === ERRORED
        ? (row.at('error').optionalText() ?? 'promptfoo recorded an error.')
        : response.at('error').optionalText(),
    selectionOf: selectionIn(metadata),
    checks: checksIn(row.at('gradingResult')),
    usage: {
      seconds: milliseconds && milliseconds / 1000,
      tokens: measured(response.at('tokenUsage').at('total')),
      turns: measured(metadata.at('numTurns')),
    },
  };
}

function selectionIn(metadata: Field): (skill: string) => Selection | undefined {
  const calls = metadata
    .at('skillCalls')
    .items()
    .map((call) => ({ name: call.at('name').text(), failed: call.at('is_error').value === true }));
  const wasRefused = metadata
    .at('permissionDenials')
    .items()
    .some((each) => each.at('tool_name').value === 'Skill');
  const isWhole =
    metadata.at('skillCalls').isPresent && (metadata.at('terminalReason').value ?? 'completed') === 'completed';
  return (skill) => {
    const ours = calls.filter(({ name }) => hasName([name], skill));
    if (ours.some(({ failed }) => !failed)) return { status: 'selected', evidence: "It is in promptfoo's skillCalls." };
    if (!isWhole || wasRefused || ours.length > 0) return undefined;
    const others = calls.length > 0 ? `has only ${calls.map(({ name }) => name).join(', ')}` : 'is empty';
    return { status: 'not-selected', evidence: `promptfoo's skillCalls ${others}.` };
  };
}

function checksIn(grading: Field): CheckResult[] | undefined {
  const results = grading
    .at('componentResults')
    .items()
    .filter((each) => each.at('assertion').isPresent && !isAboutSkills(each.at('assertion')));
  const checks = results.map((result) => {
    const assertion = result.at('assertion');
    const type = assertion.at('type').text();
    const reason = result.at('reason').optionalText();
    const text =
      checkOf(assertion, assertion.at('value').value).map(textOfCheck).join(' ') ||
      (assertion.at('metric').optionalText() ?? `promptfoo's ${type} assertion`);
    const met = result.at('pass').flag();
    if (!met && (result.at('metadata').at('graderError').value === true || NO_VERDICT.test(reason ?? '')))
      return undefined;
    return { text, met, by: isJudgedByModel(type) ? 'model' : 'machine', evidence: evidenceOf(reason) } as const;
  });
  return checks.every((check) => check !== undefined) ? checks : undefined;
}

export function promptfooToReports(file: ImportFile, facts: Facts): Imported {
  const { all, timestamp } = readFile(file, (top) => ({
    all: top.at('results').at('results').items().map(readRow),
    timestamp: top.at('results').at('timestamp').optionalText(),
  }));
  const inClients = all.filter(({ client, id }) => client ?? SCRIPT.test(id));
  if (inClients.length === 0)
    throw new InputError(
      `No run in ${file.path} was made in an agent client, so none shows what a client does with a skill.`,
    );
  // One version cannot be true of several clients, so the person chooses one.
  const [only, another] = new Set(inClients.map(({ client }) => client));
  const { skill, source, client, clientVersion, testedAt } = facts.need({
    skill: facts.optional('skill') ?? onlySkillOf(inClients),
    source: undefined,
    client: another === undefined && inClients.every((row) => row.client === only) ? only : undefined,
    clientVersion: undefined,
    testedAt: timestamp,
  });

  const remarks: { label: string; remarks: string[] }[] = [];
  const leaveOut = (label: string, why: string): [] => {
    remarks.push({ label, remarks: [why] });
    return [];
  };
  const ours = all.flatMap((row) => {
    if (inClients.includes(row) && (row.client ?? client) === client) return row;
    return leaveOut(quote(row.provider), `Left out, the runs of a provider that is not ${client}`);
  });
  const providers = groupBy(ours, ({ provider }) => provider);
  const drafts = [...providers].flatMap(([provider, rows]) => {
    // Suites compare providers with and without the skill, and the file does not say which is which.
    if (providers.size > 1 && !rows.some((row) => row.selectionOf(skill)?.status === 'selected'))
      return leaveOut(
        quote(provider),
        'Left out, the runs of a provider that never loaded the skill and may not have had it',
      );
    const usualModel = rows.find(({ model }) => model)?.model;
    return [...groupBy(rows, ({ model }) => model ?? usualModel)].flatMap(([model, ofModel]) => {
      const runs = ofModel.flatMap((row): Run | [] => {
        const expect = expectationOf(row, skill);
        if (!expect) return leaveOut(row.label, OF_OTHER_SKILL);
        if (row.isCached)
          return leaveOut(
            row.label,
            "Left out, answers from promptfoo's cache, which are no new runs (use its --no-cache)",
          );
        const run = runOf(skill, { ...row, expect, selection: row.selectionOf(skill) });
        if (!row.checks && !run.block) leaveOut(row.label, 'No outcome, because a grader gave no verdict');
        return showsAnything(run) ? run : leaveOut(row.label, SHOWS_NOTHING);
      });
      if (runs.length === 0) return [];
      return reportOf({
        testedAt,
        origin: { kind: 'imported', tool: 'promptfoo' },
        skill: { name: skill, source },
        client: {
          name: client,
          version: clientVersion,
          model,
          surface: rows[0]?.client ? 'sdk' : undefined,
          settings: [`promptfoo's provider ${provider}`],
        },
        runs,
        limits: [
          "promptfoo records neither the client's version, which the tester gave, nor the skill's revision.",
          'It does not show that the skill was installed, or which others were.',
          "Each status follows from promptfoo's assertions, whatever their weights: all met, some or none.",
        ],
      });
    });
  });
  return { drafts, notes: notesOf(remarks), observedAnew: true };
}
