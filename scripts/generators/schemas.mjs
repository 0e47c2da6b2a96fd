import { compile } from 'json-schema-to-typescript';
import { importSource } from '../lib/source.mjs';

const TYPE_NAMES = { report: 'Report', plan: 'Plan', config: 'Config' };
// These say when a field is needed or what it looks like, which a type cannot.
const UNTYPED_KEYWORDS = new Set(['title', 'if', 'then', 'anyOf', 'dependentRequired', 'minItems', 'maxItems']);

export default async function schemasAndTypes() {
  const { SCHEMAS } = await importSource('src/format/schemas/index.ts');
  const files = {};
  const types = ['// Generated from src/format/schemas by `npm run generate`.\n'];
  for (const [format, schema] of Object.entries(SCHEMAS)) {
    files[`schema/${format}.schema.json`] = `${escapeInvisible(JSON.stringify(schema, withoutUnionTypes, 2))}\n`;
    types.push(
      await compile(typedPart(schema), TYPE_NAMES[format], { bannerComment: '', style: { singleQuote: true } }),
    );
  }
  return { ...files, 'src/format/types.generated.ts': types.join('\n') };
}

/** Ajv's default settings warn of a list of types, so the published schemas say the same with `anyOf`. */
function withoutUnionTypes(_key, value) {
  if (!Array.isArray(value?.type)) return value;
  const { description, pattern, ...object } = value;
  return {
    description,
    anyOf: [
      { type: 'string', pattern },
      { ...object, type: 'object' },
    ],
  };
}

function typedPart({ properties, items, ...keywords }) {
  if (keywords.additionalProperties) keywords.additionalProperties = typedPart(keywords.additionalProperties);
  const schema = Object.fromEntries(Object.entries(keywords).filter(([keyword]) => !UNTYPED_KEYWORDS.has(keyword)));
  if (items) schema.items = typedPart(items);
  if (properties)
    schema.properties = Object.fromEntries(Object.entries(properties).map(([key, field]) => [key, typedPart(field)]));
  return schema;
}

function escapeInvisible(json) {
  return json.replace(/[^\n -~]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
