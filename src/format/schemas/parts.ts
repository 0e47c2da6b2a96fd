import { VOCABULARY, type Vocabulary } from '../vocabulary.js';

export type JsonType = 'object' | 'array' | 'string' | 'number' | 'integer' | 'boolean';

/** The part of JSON Schema that the formats use. */
export interface Schema {
  $schema?: string;
  title?: string;
  description?: string;
  type?: JsonType | JsonType[];
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  enum?: string[];
  pattern?: string;
  examples?: unknown[];
  [keyword: string]: unknown;
}

// Literal characters and \x escapes are what every regular expression dialect shares.
const INVISIBLE = '\\s\\x00-\\x1f\\x7f-\\xa0\\xad\u2000-\u200f\u2028-\u202f\u205f-\u2064\u2800\u3000\u3164\ufeff';
const ID_CHARACTER = '[a-z0-9._-]';
const PLAN_ID = `[a-z0-9]${ID_CHARACTER}{0,127}`;

export const PATTERNS = {
  text: `[^${INVISIBLE}]`,
  name: `^[^${INVISIBLE}]([^\\x00-\\x1f\\x7f]*[^${INVISIBLE}])?$`,
  reportId: `^${ID_CHARACTER}{8,128}$`,
  planId: `^${PLAN_ID}$`,
  plannedTask: `^${PLAN_ID}#${PLAN_ID}$`,
  client: '^[a-z0-9][a-z0-9.-]{0,63}$',
  login: '^[A-Za-z0-9][A-Za-z0-9_-]{0,38}(\\[bot\\])?$',
  repository: '^[A-Za-z0-9][A-Za-z0-9_.-]*/[A-Za-z0-9_.-]+$',
  source: `^([A-Za-z0-9][A-Za-z0-9_.-]*/[A-Za-z0-9_.-]+|npm:(@[A-Za-z0-9_.~-]+/)?[A-Za-z0-9_.~-]+|https://[^${INVISIBLE}]+)$`,
  url: `^https?://[^${INVISIBLE}]+$`,
  digest: '^sha256:[0-9a-f]{64}$',
  commit: '^[0-9a-f]{7,64}$',
  date: '^[0-9]{4}-[0-9]{2}-[0-9]{2}(T[0-9]{2}:[0-9]{2}:[0-5][0-9](\\.[0-9]+)?(Z|[+-][0-9]{2}:[0-9]{2}))?$',
} as const;

export type Shape = keyof typeof PATTERNS;

export const shaped = (shape: Shape, description: string, example?: string): Schema => ({
  description,
  type: 'string',
  pattern: PATTERNS[shape],
  ...(example && { examples: [example] }),
});

/** Free text. It is the only kind of field that may be redacted after a merge. */
export const text = (description: string): Schema => shaped('text', description);

/** One short line that identifies something, so a stray space would make it something else. */
export const name = (description: string, example?: string): Schema => ({
  ...shaped('name', description, example),
  maxLength: 200,
});

export const flag = (description: string): Schema => ({ description, type: 'boolean' });

export const count = (description: string, minimum = 0): Schema => ({ description, type: 'integer', minimum });

export const list = (description: string, items: Schema, more?: Schema): Schema => ({
  description,
  type: 'array',
  items,
  ...more,
});

export function choice(set: keyof Vocabulary, description: string): Schema {
  const terms = Object.entries(VOCABULARY[set]);
  const meanings = terms.map(([value, { meaning }]) => `\`${value}\`: ${meaning}`);
  return { description: [description, ...meanings].join('\n'), type: 'string', enum: terms.map(([value]) => value) };
}

/** An object that allows no other keys. A key that ends in `?` is optional. */
export function record(description: string, fields: Record<string, Schema>, more?: Schema): Schema {
  const keys = Object.keys(fields);
  return {
    description,
    type: 'object',
    additionalProperties: false,
    required: keys.filter((key) => !key.endsWith('?')),
    properties: Object.fromEntries(Object.entries(fields).map(([key, field]) => [key.replace(/\?$/, ''), field])),
    ...more,
  };
}

/** A text, or else an object. Each keyword applies to one of the two, so a mistake gives one error. */
export const textOr = (short: Schema, long: Schema): Schema => ({ ...long, ...short, type: ['string', 'object'] });

export function topLevel(title: string, description: string, fields: Record<string, Schema>, more?: Schema): Schema {
  const $schema: Schema = { description: 'Where an editor finds this schema. It is ignored.', type: 'string' };
  return {
    $schema: 'https://json-schema.org/draft/2020-12/schema',
    title,
    ...record(description, { '$schema?': $schema, ...fields }, more),
  };
}

export const schemaVersion: Schema = { description: 'The version of this format.', type: 'integer', const: 1 };

export const skillName = name('The `name` in the frontmatter of SKILL.md.', 'release-notes');

export const skillSource = shaped(
  'source',
  'Where the skill is published: `owner/repo` on GitHub, `npm:package`, or an https address. Letter case is ignored.',
  'example-org/skills',
);

export const commit = shaped('commit', 'A commit of the source, as 7 or more lower-case hex digits.', '1a2b3c4');

export const clientName = shaped(
  'client',
  'The client, as a lower-case slug. A product with version numbers of its own has a slug of its own.',
  'claude-code',
);

export const expect = choice('expect', 'What should happen. Default: `select`.');

export const allow = (description: string): Schema =>
  record(description, {
    'write?': flag('Writing files. Default: false.'),
    'network?': flag("Using the network, apart from the model's own service. Default: false."),
    'commands?': flag('Running commands. Default: false.'),
  });

export const withdrawn = record('Takes the file out of every count. It stays readable.', {
  reason: text('Why it no longer stands.'),
});
