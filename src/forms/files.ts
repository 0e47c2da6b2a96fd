/** The forms' file names, which links need and which are kept apart so that a link costs a browser nothing more. */
export const FORM_FILES = { run: 'report-run.yml', json: 'paste-json.yml', task: 'propose-task.yml' } as const;
