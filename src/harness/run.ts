import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { withinLimits } from '../checks/judge.js';
import { usedTool } from '../clients/index.js';
import { doubtAbout, observe, otherSkillsLoaded } from '../clients/transcript/observe.js';
import { inWorkspace, writeFilesIn } from '../exec/workspace.js';
import { checkTexts } from '../format/checks.js';
import type { Answer } from '../journal/batch.js';
import { startClient } from './client-program.js';
import { copyProjects } from './installed-projects.js';
import { runMachineChecks } from './machine-checks.js';
import { asText, asTexts, bytesIn, locateIn, saveWrittenFiles } from './project-files.js';
import type { RunSetUp } from './run-setup.js';
import { withoutSecrets } from './sign-in.js';
import { readRun } from './transcript.js';
import type { Trial } from './trials.js';

const CHECK_SECONDS = 120;

/** Sends one task, in a home and a project of its own. The files that the model writes are copied under `saveIn`. */
export function runTrial(
  setUp: RunSetUp,
  trial: Trial,
  saveIn: string,
): Promise<{ answer: Answer; tokens: number | undefined }> {
  const { client, subject, signIn, allow, sandbox, confined, model, seconds, job } = setUp;
  const { key, label, planned, task, baseline } = trial;
  const { signal } = job;
  return inWorkspace(async (workspace) => {
    const skill = await setUp.projects.withSkill(client, subject);
    const company = await setUp.projects.withCompany(client, setUp.company);
    const project = copyProjects(workspace, baseline ? [company] : [company, skill]);
    const inputs = setUp.inputs.get(planned.id) ?? {};
    writeFilesIn(project, inputs);

    const standIn = confined && signIn.key ? { value: signIn.key, standIn: standInFor(signIn.key) } : undefined;
    const home = signIn.otherSkills ? undefined : workspace.home;
    const launch = client.driver.launch({
      allow,
      model,
      confined,
      ...signIn,
      key: standIn?.standIn ?? signIn.key,
      home,
    });
    const execute = confined
      ? sandbox?.executor(workspace, { ...allow, hosts: signIn.hosts, key: standIn })
      : undefined;
    const began = performance.now();
    const finished = await startClient(client, launch, workspace, {
      cwd: project,
      env: signIn.env,
      input: task.text,
      seconds,
      signal,
      execute,
    });
    const elapsed = performance.now() - began;

    const clean = (text: string) => workspace.withoutPaths(withoutSecrets(text, signIn));
    const session = readRun({ client, finished, env: { ...workspace.env, ...signIn.env }, clean, seconds });
    const { turn } = session;
    if (finished.how === 'stopped' && turn.ending?.how !== 'finished') signal.throwIfAborted();
    session.took(elapsed);
    const isNoCommand = String(subject.frontmatter['user-invocable']) === 'false';
    const question = { session, turn, skill: subject.name, task: task.text, folder: skill.install.path, isNoCommand };
    const run = { task, ...observe(question), ...(baseline && { baseline, selection: undefined }) };

    // Its name is random, so that it does not tell a judge which answer had the skill.
    const files = join(saveIn, randomUUID().slice(0, 8));
    const hasFiles = allow.write && saveWrittenFiles(project, inputs, files, (text) => withoutSecrets(text, signIn));
    const answer: Answer = { key, label, checks: checkTexts(planned), run, text: turn.answer, model: turn.model };
    if (hasFiles) answer.files = files;
    if (!baseline && !run.block && !run.selection) answer.doubt = doubtAbout(question);
    answer.otherSkills = otherSkillsLoaded(question);
    if (run.block || run.outcome) return { answer, tokens: turn.tokens };

    if (planned.files) answer.inputs = withinLimits(asTexts(inputs));
    answer.results = await runMachineChecks(
      planned.checks ?? [],
      {
        answer: turn.answer,
        hasFile: (path) => locateIn(project, path) !== undefined,
        textOf(path) {
          const text = asText(bytesIn(project, path));
          return text && withoutSecrets(text, signIn);
        },
        usedTool: (name) => usedTool(turn.tools, name),
      },
      async (command) => {
        if (!sandbox) throw new Error('The sandbox is not at hand.');
        // The trial is paid for, so Ctrl-C waits for its checks.
        const options = { cwd: project, env: workspace.env, seconds: CHECK_SECONDS };
        const result = await sandbox.executor(workspace, { write: true, network: allow.network })(
          ['/bin/sh'],
          ['-c', command],
          options,
        );
        return { ...result, stdout: clean(result.stdout), stderr: clean(result.stderr) };
      },
      ({ text }, reason) => job.progress(`${label}: "${text}" could not be checked, and waits for a judge. ${reason}`),
    );
    return { answer, tokens: turn.tokens };
  });
}

/** It keeps the vendor's prefix, such as `sk-ant-` or `github_pat_`, by which a client tells one kind of key from another. */
const standInFor = (key: string) =>
  `${/^(?:sk-ant-[a-z]{3}\d\d-|sk-|github_pat_|gh[ou]_)/.exec(key)?.[0] ?? ''}stand-in-${randomUUID().slice(0, 8)}`;
