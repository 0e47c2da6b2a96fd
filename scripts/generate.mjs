// Writes the committed files that are derived from the source. With --check it only says which are out of date.
// Each module in scripts/generators gives { path: text }.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from './lib/source.mjs';

const check = process.argv.includes('--check');

for (const name of readdirSync(join(ROOT, 'scripts/generators')).sort()) {
  const { default: generate } = await import(`./generators/${name}`);
  for (const [path, text] of Object.entries(await generate())) {
    const file = join(ROOT, path);
    if (existsSync(file) && readFileSync(file, 'utf8') === text) continue;
    if (check) {
      console.error(`${path} is out of date. Run \`npm run generate\`.`);
      process.exitCode = 1;
    } else {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, text);
      console.log(`Wrote ${path}`);
    }
  }
}
