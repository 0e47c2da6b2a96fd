// Builds dist/: the command line, the Action and the library, with their libraries bundled in and licences listed.
import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { bundleSiteAssets } from './lib/bundle-site-assets.mjs';
import { compileValidators } from './lib/compile-validators.mjs';
import { licenceNotices } from './lib/licences.mjs';
import { NODE_BUNDLE, ROOT } from './lib/source.mjs';

const dist = join(ROOT, 'dist');
rmSync(dist, { recursive: true, force: true });
await compileValidators();
const browserInputs = await bundleSiteAssets();

const { metafile } = await build({
  ...NODE_BUNDLE,
  entryPoints: { cli: 'src/cli/main.ts', action: 'src/action/main.ts', index: 'src/index.ts' },
  outdir: dist,
  // Each command is a chunk of its own, so that it starts without parsing the others.
  splitting: true,
  chunkNames: 'chunks/[name]-[hash]',
  minify: true,
  legalComments: 'none',
  metafile: true,
});

chmodSync(join(dist, 'cli.js'), 0o755);
writeFileSync(join(dist, 'licenses.txt'), licenceNotices([...Object.keys(metafile.inputs), ...browserInputs]));
