import { importSource } from '../lib/source.mjs';

const TITLES = { report: 'A report', plan: 'A plan', config: 'The configuration' };

export default async function fieldReference() {
  const { SCHEMAS } = await importSource('src/format/schemas/index.ts');
  const sections = Object.entries(SCHEMAS).map(([format, schema]) =>
    [`## ${TITLES[format]}`, '', '| Field | Meaning |', '|---|---|', ...rowsOf(schema, '')].join('\n'),
  );
  const head = [
    '# Fields',
    '<!-- Generated from src/format by `npm run generate`. -->',
    'Every field and value of the [formats](format.md). A field in bold is required wherever its parent is present.',
  ];
  return { 'docs/fields.md': `${[...head, ...sections].join('\n\n')}\n` };
}

function rowsOf({ properties = {}, required = [] }, prefix) {
  return Object.entries(properties).flatMap(([key, field]) => {
    const path = `${prefix}${key}${field.items ? '[]' : ''}`;
    const name = required.includes(key) ? `**\`${path}\`**` : `\`${path}\``;
    const meaning = field.description.replaceAll('|', '\\|').replaceAll('\n', '<br>');
    return [`| ${name} | ${meaning} |`, ...rowsOf(field.items ?? field, `${path}.`)];
  });
}
