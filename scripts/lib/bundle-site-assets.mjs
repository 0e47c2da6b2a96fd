import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import { licenceNotices } from './licences.mjs';
import { NODE_BUNDLE, ROOT } from './source.mjs';

/**
 * Bundles what the site sends to a browser into one module of strings, so that it travels inside dist/ and is never
 * looked for on disk. Returns the bundles' input files.
 */
export async function bundleSiteAssets() {
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: [
      { in: 'src/site/browser/site.ts', out: 'site' },
      { in: 'src/site/browser/search.ts', out: 'search' },
      { in: 'src/site/browser/builder/main.tsx', out: 'builder' },
      { in: 'src/site/styles/site.css', out: 'site' },
      { in: 'src/site/styles/no-script.css', out: 'no-script' },
    ],
    outdir: 'assets',
    write: false,
    bundle: true,
    // A browser refuses a module from a page that was opened from disk.
    format: 'iife',
    target: ['chrome111', 'firefox115', 'safari16.4'],
    alias: { ...NODE_BUNDLE.alias, 'node:path': './src/site/browser/node-path.ts' },
    // secretlint imports it only to read a key file beside the one that it scans, which it is never asked to do.
    external: ['node:fs', 'icon.svg'],
    minify: true,
    legalComments: 'none',
    metafile: true,
  });
  const inputs = Object.keys(metafile.inputs);
  const assets = {
    ...Object.fromEntries(outputFiles.map(({ path, text }) => [basename(path), text])),
    'icon.svg': readFileSync(join(ROOT, 'src/site/styles/icon.svg'), 'utf8'),
    'licenses.txt': `${readFileSync(join(ROOT, 'LICENSE'), 'utf8')}\n${licenceNotices(inputs)}`,
  };
  writeFileSync(join(ROOT, 'src/site/assets.js'), `export const ASSETS = ${JSON.stringify(assets)};\n`);
  return inputs;
}
