import { createHash } from 'node:crypto';
import { reportFor } from './registry.mjs';

const SIZE = 1_040_000;

/** As many pieces as fit under the size limit. */
function fill(piece, separator = '') {
  const pieces = [];
  for (let size = 0; size < SIZE - 3000; size += Buffer.byteLength(pieces.at(-1) + separator))
    pieces.push(piece(pieces.length));
  return pieces.join(separator);
}

const token = (index) =>
  ['ghp', createHash('sha512').update(String(index)).digest('base64').replace(/\W/g, '').slice(0, 36)].join('_');

/** Files just under the size limit that are made to be slow, as `{ name: [path, text] }`. */
export function hostileFiles() {
  const report = reportFor(1, 1);
  const path = `compatibility-reports/${report.id}.json`;
  const [run] = report.runs;
  const withText = (changes, text) => [path, JSON.stringify({ ...report, ...changes }).replace('"TEXT"', () => text)];
  const plan = (tasks) => [
    'planned-tasks/p.json',
    `{"schemaVersion":1,"id":"p","title":"T","skill":{"name":"a-b","source":"a/b"},"tasks":[${tasks}]}`,
  ];
  return {
    'one long word': withText({ limits: ['TEXT'] }, `"${fill(() => 'aB3x')}"`),
    'tokens on one line': withText({ limits: ['TEXT'] }, `"${fill(token, ' ')}"`),
    'tokens on many lines': withText(
      { limits: ['TEXT'] },
      fill((index) => `"${token(index)}"`, ',\n'),
    ),
    'e-mail addresses': withText({ limits: ['TEXT'] }, `"${fill((index) => `a${index}@qq.com`, ' ')}"`),
    backslashes: withText({ limits: ['TEXT'] }, `"${fill(() => '\\\\')}"`),
    'spaces in a name': withText({ installer: 'TEXT' }, `"a${fill(() => ' ')}"`),
    'a task that nearly names the skill': withText(
      { runs: [{ ...run, task: { ...run.task, text: 'TEXT' } }] },
      `"${fill(() => `${report.skill.name}/`)}"`,
    ),
    'wrong items': withText(
      { limits: ['TEXT'] },
      fill(() => '1', ','),
    ),
    'empty attachments': withText(
      { attachments: ['TEXT'] },
      fill(() => '{}', ','),
    ),
    'unknown keys': [path, `{${fill((index) => `"k${index}":1`, ',')}}`],
    'one key again and again': [path, `{${fill(() => '"a":1', ',')}}`],
    comments: [path, `${fill(() => '//\n')}{}`],
    'open brackets': [path, fill(() => '[')],
    'syntax errors': [path, `[${fill(() => '} ,')}`],
    'tasks with one id that name the skill': plan(fill(() => '{"id":"a","text":"/a-b"}', ',')),
    'a long configuration': ['skill-compat.yml', `privacy:\n  allow:\n${fill((index) => `    - v${index}\n`)}`],
    'the longest configuration that is read': ['skill-compat.yml', `privacy: { allow: [${'value,'.repeat(24_900)}] }`],
    'a deep configuration': ['skill-compat.yml', fill(() => '[')],
    'a configuration of one list': ['skill-compat.yml', `title: [${fill(() => 'a', ',')}]`],
  };
}
