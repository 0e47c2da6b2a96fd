import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { importSource, ROOT } from '../lib/source.mjs';

const code = (words, joiner = ', ') => words.map((word) => `\`${word}\``).join(joiner);
const table = (head, rows) =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |\n`).join('');
const list = (name, items) =>
  `export const ${name} = [\n${items.map((item) => `  ${JSON.stringify(item)},\n`).join('')}] as const;\n`;

/** What `src/format` must know of the clients, as plain data so that `validate` loads none of their code; and the docs' tables. */
export default async function clients() {
  const { CLIENTS, TRANSCRIPTS } = await importSource('src/clients/index.ts');
  const driven = CLIENTS.filter(({ driver }) => driver);
  const tables = {
    clients: table(
      ['Client', 'Tested version', 'npm package', "Reads a project's skills from"],
      CLIENTS.map(({ name, folders, driver }) => [
        code([name]),
        driver?.npm.testedVersion ?? 'never started',
        driver ? `${code([driver.npm.name])}${driver.npm.node ? `, on Node ${driver.npm.node} or newer` : ''}` : '',
        code(folders),
      ]),
    ),
    'sign-in': table(
      ['Client', 'Key', 'Another endpoint', 'Key for that endpoint'],
      driven.map(({ label, driver }) => [
        label,
        code(driver.keyVariables(false), ' or '),
        code([driver.endpointVariable]),
        code(driver.keyVariables(true), ' or '),
      ]),
    ),
  };
  return {
    'src/format/clients.generated.ts': [
      '// Generated from src/clients by `npm run generate`.\n',
      list(
        'KNOWN_CLIENTS',
        CLIENTS.map(({ name, label, spellings = [], nicknames = [] }) => ({ name, label, spellings, nicknames })),
      ),
      list(
        'TRANSCRIPTS',
        TRANSCRIPTS.map(({ id, label, format }) => ({ id, label, marks: format.marks })),
      ),
    ].join(''),
    'docs/clients.md': readFileSync(join(ROOT, 'docs/clients.md'), 'utf8').replace(
      /(<!-- Generated: ([\w-]+) -->\n)(?:\|.*\n)*/g,
      (_, mark, name) => mark + tables[name],
    ),
  };
}
