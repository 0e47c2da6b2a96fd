import type { SkillIdentity } from '../format/types.js';

/** What a form has in every language. GitHub skips a label that the repository lacks, so nothing may depend on one. */
export const TEMPLATES = {
  run: { file: 'report-run.yml', title: '[Run] ', label: 'compatibility-report' },
  json: { file: 'paste-json.yml', title: '[JSON] ', label: 'compatibility-report' },
  task: { file: 'propose-task.yml', title: '[Task] ', label: 'planned-task' },
};

/** GitHub answers 414 from about 8,191 bytes. */
const LONGEST_URL = 8000;

export interface RunPrefill {
  skill: SkillIdentity;
  client?: string | undefined;
  taskText?: string | undefined;
  /** `<plan id>#<task id>`. */
  plan?: string | undefined;
  /** The planned task's checks, for the tester to judge. */
  checks?: readonly string[] | undefined;
  /** The paths of the planned task's input files. */
  files?: readonly string[] | undefined;
}

/** The form for reporting a run. What is too long for an address is left for the tester to paste. */
export function runFormLink(repository: string, { skill, client, taskText, plan, checks, files }: RunPrefill): string {
  return formLink(repository, 'run', {
    ...skillAnswers(skill),
    client,
    plan,
    title: `${TEMPLATES.run.title}${skill.name}${client ? ` in ${client}` : ''}`,
    task: taskText,
    context: files?.join(', '),
    checks: checks?.map((check) => `?: ${check.replace(/\s+/g, ' ')}`).join('\n'),
  });
}

/** The form for a JSON report or plan. If `prefilled` is false, the text was too long and has to be pasted. */
export function jsonFormLink(repository: string, json: string): { url: string; prefilled: boolean } {
  const url = formLink(repository, 'json', { json });
  return { url, prefilled: url !== formLink(repository, 'json', {}) };
}

export function proposeTaskLink(repository: string, skill?: SkillIdentity): string {
  return formLink(
    repository,
    'task',
    skill ? { ...skillAnswers(skill), title: TEMPLATES.task.title + skill.name } : {},
  );
}

function skillAnswers({ name, source }: SkillIdentity): Record<string, string> {
  return { 'skill-name': name, 'skill-source': source };
}

/** Only text fields can be pre-filled. An answer is given whole or not at all, and earlier ones come first. */
function formLink(
  repository: string,
  kind: keyof typeof TEMPLATES,
  answers: Record<string, string | undefined>,
): string {
  let url = `https://github.com/${repository}/issues/new?template=${TEMPLATES[kind].file}`;
  for (const [id, answer] of Object.entries(answers)) {
    const longer = answer && `${url}&${new URLSearchParams({ [id]: answer })}`;
    if (longer && longer.length <= LONGEST_URL) url = longer;
  }
  return url;
}
