import { join } from 'node:path';
import { Ajv2020 } from 'ajv/dist/2020.js';
import standaloneCode from 'ajv/dist/standalone/index.js';
import addFormats from 'ajv-formats';
import { build } from 'esbuild';
import { importSource, ROOT } from './source.mjs';

/** Writes src/format/validators.js: the schemas as plain functions, with no compiler behind them. */
export async function compileValidators() {
  const { SCHEMAS } = await importSource('src/format/schemas/index.ts');
  const thorough = compile(SCHEMAS, { allErrors: true });
  // Node spends longer optimising the thorough validator than running it on 10,000 reports.
  const quick = compile({ isReport: SCHEMAS.report }, { messages: false });
  const modules = { thorough, quick };
  // Ajv emits require() even in a module, so its helpers are bundled in.
  await build({
    stdin: {
      contents: Object.keys(modules)
        .map((name) => `export * from 'compiled:${name}';`)
        .join('\n'),
    },
    plugins: [inMemory(modules)],
    absWorkingDir: ROOT,
    bundle: true,
    format: 'esm',
    outfile: join(ROOT, 'src/format/validators.js'),
  });
}

function compile(schemas, options) {
  const ajv = new Ajv2020({ ...options, strictTypes: true, code: { source: true, esm: true } });
  addFormats(ajv, ['date', 'date-time']);
  for (const [name, schema] of Object.entries(schemas)) ajv.addSchema(schema, name);
  return standaloneCode(ajv, Object.fromEntries(Object.keys(schemas).map((name) => [name, name])));
}

function inMemory(modules) {
  return {
    name: 'in-memory',
    setup(bundler) {
      bundler.onResolve({ filter: /^compiled:/ }, ({ path }) => ({ path: path.split(':')[1], namespace: 'compiled' }));
      bundler.onLoad({ filter: /./, namespace: 'compiled' }, ({ path }) => ({
        contents: modules[path],
        resolveDir: ROOT,
      }));
    },
  };
}
