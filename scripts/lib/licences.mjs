import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './source.mjs';

// The compiled validators hold code from these, which the bundler no longer sees as theirs.
const PRECOMPILED = ['node_modules/ajv', 'node_modules/ajv-formats'];

/** The licence of each package that a bundle's input files come from. */
export function licenceNotices(inputs) {
  const folders = inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []);
  return [...new Set([...folders, ...PRECOMPILED])]
    .sort()
    .map(noticeOf)
    .join(`\n${'-'.repeat(80)}\n\n`);
}

function noticeOf(folder) {
  const read = (name) => readFileSync(join(ROOT, folder, name), 'utf8');
  const { name, version, license } = JSON.parse(read('package.json'));
  const files = readdirSync(join(ROOT, folder)).filter((file) => /^(?:licen[cs]e|copying|notice)/i.test(file));
  return `${[`${name} ${version} (${license})`, ...files.sort().map((file) => read(file).trim())].join('\n\n')}\n`;
}
