import { plural } from './words.js';

/** What the bot says to an author, in Markdown. A number after `#` is an issue's or a pull request's. */
export const bot = {
  warning: 'Warning:',
  didNotFit: (count: number) => `${count} more did not fit here.`,
  needsFixing: (errors: number) =>
    `Thank you. ${plural(errors, 'thing needs', 'things need')} fixing before this can be added:`,
  editToFix:
    'Edit the issue and leave its headings as they are. It is checked again on each edit, and this comment is updated.',
  lastValid: (pull: number) => `Until then, #${pull} holds the last version that was valid.`,
  proposed: (pull: number) =>
    `Thank you. This is valid, and #${pull} adds it once a maintainer has read and merged it. To change it, edit this issue.`,
  valid: 'Thank you. This is valid.',
  notPermitted: (compareUrl: string, setting: string) =>
    `The branch is ready, but this repository does not let a workflow open a pull request. [Open it by hand](${compareUrl}). A maintainer can turn on "${setting}" under Settings, Actions, General, for the repository and for its organisation.`,
  declined: (pull: number) =>
    `This is valid, but #${pull} proposed just the same and was closed. An edit that changes an answer opens a new pull request.`,
  merged: 'The registry has exactly this already, so there is nothing to add and the issue can be closed.',
  taskAsRead: 'This is the task as it was understood. If the client gets anything else, edit the issue.',
  filesAsRead: 'These input files are put into the project first.',
  checksAsRead: 'The machine decides these checks. Any others are for a person or a model to judge.',
  asksFor: (permissions: readonly string[]) => `Whoever runs the task is asked to allow: ${permissions.join(', ')}.`,
  notRead: 'This text is outside the answers, so it was left out. Move it into one if it belongs in the file.',
  leak: {
    found: (isSecret: boolean, place: 'issue' | 'pull' | 'comment') =>
      `${{ issue: 'This issue', pull: 'This pull request', comment: 'A comment here' }[place]} held what looks like ${isSecret ? 'a credential' : 'personal data'}. What the scan finds is redacted there and never committed by the bot, but it has been public.`,
    revoke: 'Revoke the credential first. It is already public, and no edit takes it back.',
    deleteHistory:
      'Delete the edit history: open "edited" above the text, and delete each revision that holds it. No bot can do that for you.',
    oldTitle:
      'An old title stays in the timeline. An administrator can delete an issue, and GitHub Support a pull request.',
    readAgain: 'Read the text once more. A scan does not find everything.',
  },
};
