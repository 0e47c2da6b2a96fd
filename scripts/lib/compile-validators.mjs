import { join } from 'node:path';
import { Ajv2020 } from 'ajv/dist/2020.js';
import standaloneCode from 'ajv/dist/standalone/index.js';
import addFormats from 'ajv-formats';
import { build } from 'esbuild';
import { importSource, ROOT } from './source.mjs';

/** Writes src/format/validators.js: the schemas as plain functions, with no compiler behind them. */
export async function compileValidators() {
  const { SCHEMAS } = await importSource('src/format/schemas/index.ts');
  const ajv = new Ajv2020({ allErrors: true, inlineRefs: false, strictTypes: true, code: { source: true, esm: true } });
  addFormats(ajv, ['date', 'date-time']);
  const formats = Object.keys(SCHEMAS);
  for (const format of formats) ajv.addSchema(inPieces(SCHEMAS[format]), format);
  const code = standaloneCode(ajv, Object.fromEntries(formats.map((format) => [format, format])));
  // Ajv emits require() even in a module, so its helpers are bundled in.
  await build({
    stdin: {
      contents: `${code}\nexport const { fullFormats } = require('ajv-formats/dist/formats');`,
      resolveDir: ROOT,
    },
    absWorkingDir: ROOT,
    bundle: true,
    format: 'esm',
    outfile: join(ROOT, 'src/format/validators.js'),
  });
}

/**
 * The same schema with each object and each kind of text as a definition, and so as a function of its own. That
 * halves the code which every command has to parse.
 */
function inPieces(root) {
  const names = new Map();
  const inner = ({ description, examples, properties, items, ...schema }) => ({
    ...schema,
    ...(items && { items: piece(items) }),
    ...(properties && {
      properties: Object.fromEntries(Object.entries(properties).map(([key, field]) => [key, piece(field)])),
    }),
  });
  const piece = (schema) => {
    if (!schema.properties && !schema.pattern) return inner(schema);
    const json = JSON.stringify(inner(schema));
    if (!names.has(json)) names.set(json, `piece${names.size}`);
    return { $ref: `#/$defs/${names.get(json)}` };
  };
  const top = inner(root);
  return { ...top, $defs: Object.fromEntries([...names].map(([json, name]) => [name, JSON.parse(json)])) };
}
