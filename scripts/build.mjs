// Builds dist/: the command line, the Action and the library, with their libraries bundled in and licences listed.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { bundleLauncher } from './lib/bundle-launcher.mjs';
import { bundleSiteAssets } from './lib/bundle-site-assets.mjs';
import { compileValidators } from './lib/compile-validators.mjs';
import { licenceNotices } from './lib/licences.mjs';
import { NODE_BUNDLE, ROOT } from './lib/source.mjs';

const dist = join(ROOT, 'dist');
rmSync(dist, { recursive: true, force: true });
await compileValidators();
const browserInputs = await bundleSiteAssets();

const options = { ...NODE_BUNDLE, outdir: dist, minify: true, legalComments: 'none' };
const { metafile } = await build({
  ...options,
  entryPoints: { main: 'src/cli/main.ts', index: 'src/index.ts' },
  // Each command is a chunk of its own, so that it starts without parsing the others.
  splitting: true,
  chunkNames: 'chunks/[name]-[hash]',
  metafile: true,
});
await bundleLauncher(options);
// In one file, because `init` copies it into a repository. So nothing in it may look for a file beside it.
const action = await build({ ...options, entryPoints: { action: 'src/action/main.ts' }, metafile: true });

const inputs = Object.keys({ ...metafile.inputs, ...action.metafile.inputs });
writeFileSync(join(dist, 'licenses.txt'), licenceNotices([...inputs, ...browserInputs]));
