import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { TEMPLATES } from '../forms/links.js';
import { type Language, MESSAGES } from '../messages/languages.js';
import { askGit } from '../registry/git.js';
import { workflowPath } from './workflows/index.js';

/** GitHub only reads forms and workflows at the top of a repository. */
export const topOf = (root: string): string => resolve(root, askGit(root, ['rev-parse', '--show-cdup']) ?? '');

/** What an earlier `init` was told, so that running it again undoes none of that. */
export function installedIn(root: string): { action: string | undefined; weekly: boolean; runs: boolean } {
  const top = topOf(root);
  const workflow = (name: string) => join(top, workflowPath(name));
  const text = existsSync(workflow('intake')) ? readFileSync(workflow('intake'), 'utf8') : '';
  return {
    action: /uses: (\w\S*@\S+).*\s+with:\s+command: intake/.exec(text)?.[1],
    weekly: existsSync(workflow('refresh')),
    runs: existsSync(workflow('run')),
  };
}

export const FORMS_FOLDER = '.github/ISSUE_TEMPLATE';

/** The language of a repository's issue forms. English if it has none. */
export function formLanguageIn(root: string): Language {
  const file = join(topOf(root), FORMS_FOLDER, TEMPLATES.run.file);
  const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
  const isUsed = (language: Language) => text.includes(MESSAGES[language].forms.run.questions.confirmation.label);
  return (Object.keys(MESSAGES) as Language[]).find(isUsed) ?? 'en';
}
