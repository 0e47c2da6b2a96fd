export const issueBranch = (issue: number): string => `skill-compat/issue-${issue}`;

export const copyBranch = (pull: number): string => `skill-compat/copy-${pull}`;

/** Whether intake or review would give a branch this name. In a fork, that proves nothing. */
export const isBotBranch = (branch: string): boolean => /^skill-compat\/(?:issue|copy|refresh)\b/.test(branch);
