import { execFileSync } from 'node:child_process';
import { aFolder, writeFiles } from './folders.js';

const SETTINGS = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false', 'core.autocrlf=false'];

/** Real git in a folder. `date` sets the dates of a commit. */
export function gitIn(root, args, date = undefined) {
  const dates = date ? { GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date } : {};
  const options = { cwd: root, env: { ...process.env, ...dates }, encoding: 'utf8', stdio: 'pipe' };
  return execFileSync('git', [...SETTINGS.flatMap((setting) => ['-c', setting]), ...args], options).trim();
}

/** A repository whose `main` has one commit with these files. */
export function aRepository(files = {}, date = '2026-12-01T12:00:00Z') {
  const root = aFolder();
  const git = (...args) => gitIn(root, args);
  const commit = (changes, when = undefined) => {
    writeFiles(root, changes);
    git('add', '--all');
    gitIn(root, ['commit', '--allow-empty', '--message', 'Change files'], when);
    return git('rev-parse', 'HEAD');
  };
  git('init', '--initial-branch', 'main');
  commit(files, date);
  return { root, git, commit };
}
