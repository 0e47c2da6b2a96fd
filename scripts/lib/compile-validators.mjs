import { join } from 'node:path';
import { Ajv2020 } from 'ajv/dist/2020.js';
import standaloneCode from 'ajv/dist/standalone/index.js';
import addFormats from 'ajv-formats';
import { build } from 'esbuild';
import { importSource, ROOT } from './source.mjs';

/** Writes src/format/validators.js: the schemas as plain functions, with no compiler behind them. */
export async function compileValidators() {
  const { SCHEMAS } = await importSource('src/format/schemas/index.ts');
  const ajv = new Ajv2020({
    allErrors: true,
    strictTypes: true,
    allowUnionTypes: true,
    code: { source: true, esm: true },
  });
  addFormats(ajv, ['date', 'date-time']);
  const formats = Object.keys(SCHEMAS);
  // The schemas have no `$ref`: Ajv copies all its errors at each one, so a long list of mistakes would take hours.
  for (const format of formats) ajv.addSchema(SCHEMAS[format], format);
  const code = standaloneCode(ajv, Object.fromEntries(formats.map((format) => [format, format])));
  // Ajv emits require() even in a module, so its helpers are bundled in.
  await build({
    stdin: { contents: code, resolveDir: ROOT },
    absWorkingDir: ROOT,
    bundle: true,
    format: 'esm',
    outfile: join(ROOT, 'src/format/validators.js'),
  });
}
