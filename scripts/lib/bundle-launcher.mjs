import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

/** Loading their two dozen chunks would take as long as all the rest of checking one report. */
const IN_ONE_FILE = ['validate', 'query'];

/** Writes dist/cli.js, and a file of its own for each command whose start matters. The others start from main.js. */
export async function bundleLauncher(options) {
  for (const name of IN_ONE_FILE)
    await build({ ...options, entryPoints: { [name]: 'src/cli/main.ts' }, plugins: [withOnly(name)] });
  const launcher = [
    '#!/usr/bin/env node',
    `const entry = ${JSON.stringify(IN_ONE_FILE)}.find((name) => name === process.argv[2]) ?? 'main';`,
    "await import('./' + entry + '.js');",
  ];
  writeFileSync(join(options.outdir, 'cli.js'), `${launcher.join('\n')}\n`, { mode: 0o755 });
}

const withOnly = (name) => ({
  name: 'one-command',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/commands\// }, ({ path }) =>
      path === `./commands/${name}.js` ? undefined : { external: true },
    );
  },
});
