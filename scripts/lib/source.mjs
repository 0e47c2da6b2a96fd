import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** What every bundle for Node needs. */
export const NODE_BUNDLE = {
  absWorkingDir: ROOT,
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20.19',
  alias: {
    // The package's default entry is UMD, whose requires a bundler cannot follow.
    'jsonc-parser': 'jsonc-parser/lib/esm/main.js',
    // Its ES modules start faster, but only a bundler can resolve their imports.
    'stdnum/lib/cjs': 'stdnum/lib/esm',
  },
  // Bundled CommonJS libraries still require Node's own modules.
  banner: {
    js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
  },
};

/** Imports a TypeScript module of this project, which Node 20 cannot do by itself. */
export async function importSource(path) {
  const folder = mkdtempSync(join(tmpdir(), 'skill-compat-source-'));
  try {
    const outfile = join(folder, 'module.mjs');
    await build({ ...NODE_BUNDLE, entryPoints: [path], outfile });
    return await import(pathToFileURL(outfile).href);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
