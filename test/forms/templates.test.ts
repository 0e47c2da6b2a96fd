import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { SCHEMAS } from '../../src/format/schemas/index.js';
import { squash } from '../../src/format/spelling.js';
import { VOCABULARY } from '../../src/format/vocabulary.js';
import { issueFormFiles } from '../../src/forms/index.js';
import { jsonFormLink, proposeTaskLink, runFormLink } from '../../src/forms/links.js';
import { MESSAGES } from '../../src/messages/languages.js';
import { SKILL } from '../support/builders.js';
import { PROJECT } from '../support/folders.js';

const FILES = issueFormFiles();
const TEMPLATES = Object.fromEntries(
  Object.entries(MESSAGES).flatMap(([language, messages]) =>
    Object.entries(issueFormFiles(messages)).map(([file, text]) => [
      `${language}/${file}`,
      parse(text, { version: '1.1' }),
    ]),
  ),
);
const fieldsIn = (file) => TEMPLATES[file].body.filter(({ type }) => type !== 'markdown');
const expectDistinct = (values) => expect([...new Set(values)]).toEqual(values);

const ATTRIBUTES = {
  markdown: ['value'],
  input: ['label', 'description', 'placeholder', 'value'],
  textarea: ['label', 'description', 'placeholder', 'value', 'render'],
  dropdown: ['label', 'description', 'multiple', 'options', 'default'],
  checkboxes: ['label', 'description', 'options'],
};

test('the forms have distinct names', () => {
  expectDistinct(Object.values(TEMPLATES).map(({ name }) => name));
});

test.each(Object.keys(FILES))('%s is current', (file) => {
  expect(readFileSync(join(PROJECT, '.github/ISSUE_TEMPLATE', file), 'utf8')).toBe(FILES[file]);
});

describe.each(Object.keys(TEMPLATES))('%s', (file) => {
  const fields = fieldsIn(file);

  test('has only the keys that GitHub knows, and no blank text', () => {
    expect(Object.keys(TEMPLATES[file])).toEqual(['name', 'description', 'title', 'labels', 'body']);
    for (const { type, id, attributes, validations, ...unknown } of TEMPLATES[file].body) {
      expect(unknown).toEqual({});
      expect(ATTRIBUTES[type]).toEqual(expect.arrayContaining(Object.keys(attributes)));
      expect(attributes.label ?? attributes.value).toMatch(/\S/);
      if (validations) expect(validations).toEqual({ required: true });
    }
    expect(JSON.stringify(TEMPLATES[file])).not.toMatch(/:(?:" *"|null)/);
  });

  test('has distinct ids that a link can use, and distinct labels with no forbidden word', () => {
    expectDistinct(fields.map(({ id }) => id));
    for (const { id } of fields) expect(id).toMatch(/^(?!(?:title|body|labels|template)$)[\w-]+$/);
    const labels = fields.flatMap(({ type, attributes }) => [
      attributes.label,
      ...(type === 'checkboxes' ? attributes.options.map(({ label }) => label) : []),
    ]);
    expectDistinct(labels.map(squash));
    for (const label of labels) expect(label).not.toMatch(/password|token|secret|key|credential/i);
  });

  test('has dropdown options that GitHub accepts', () => {
    for (const { attributes } of fields.filter(({ type }) => type === 'dropdown')) {
      expectDistinct(attributes.options);
      for (const option of attributes.options) expect(option).toMatch(/^(?!(?:none|n\/a|yes|no|true|false)$)[^,]+$/i);
      expect(attributes.options[attributes.default ?? 0]).toBeDefined();
    }
  });

  test('ends with a box that must be ticked', () => {
    expect(fields.at(-1).attributes.options).toEqual([
      { label: expect.stringMatching(/private data|隐私信息/), required: true },
    ]);
  });
});

test.each(['discovery', 'install', 'listing', 'selection', 'outcome'])(
  '%s offers the statuses of the schema, and starts untested',
  (layer) => {
    const { properties } = SCHEMAS.report;
    const statuses = (properties[layer] ?? properties.runs.items.properties[layer]).properties.status.enum;
    const { attributes, validations } = fieldsIn('en/report-run.yml').find(({ id }) => id === layer);
    expect(attributes).toMatchObject({
      default: 0,
      options: ['Not tested', ...statuses.map((status) => VOCABULARY[layer][status].label)],
    });
    expect(validations).toBeUndefined();
  },
);

describe('links', () => {
  const answersIn = (url) => Object.fromEntries(new URL(url).searchParams);
  const run = {
    skill: SKILL,
    client: 'codex',
    plan: 'basics#one',
    taskText: 'a&b=c #1 + 中文\n```',
    checks: ['One\nline'],
    files: ['a.txt', 'b/c.csv'],
  };

  test.each([runFormLink('o/r', run), jsonFormLink('o/r', '{}').url, proposeTaskLink('o/r', SKILL)])(
    'fill only text fields that exist: %#',
    (url) => {
      const { template, title: _, ...answers } = answersIn(url);
      const fillable = fieldsIn(`en/${template}`).filter(({ type }) => type === 'input' || type === 'textarea');
      expect(Object.keys(answers)).not.toEqual([]);
      expect(fillable.map(({ id }) => id)).toEqual(expect.arrayContaining(Object.keys(answers)));
    },
  );

  test('carry text exactly', () => {
    expect(answersIn(runFormLink('o/r', run))).toMatchObject({
      task: run.taskText,
      plan: run.plan,
      checks: '?: One line',
      context: 'a.txt, b/c.csv',
    });
  });

  test('leave out, whole, what is too long for an address', () => {
    const long = '长'.repeat(1000);
    expect(Object.keys(answersIn(runFormLink('o/r', { ...run, taskText: long })))).not.toContain('task');
    expect(jsonFormLink('o/r', long)).toEqual({
      url: 'https://github.com/o/r/issues/new?template=paste-json.yml',
      prefilled: false,
    });
  });
});
