// Retakes docs/site.png from this repository's registry. Run `npm run build` first.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchBrowser } from './lib/browser.mjs';
import { ROOT } from './lib/source.mjs';

const out = mkdtempSync(join(tmpdir(), 'skill-compat-site-'));
const browser = await launchBrowser();
try {
  execFileSync(process.execPath, ['dist/cli.js', 'site', '--out', out], { cwd: ROOT });
  const page = await browser.newPage({ viewport: { width: 1280, height: 1050 } });
  await page.goto(pathToFileURL(join(out, 'index.html')).href);
  await page.screenshot({ path: join(ROOT, 'docs/site.png') });
  console.log('Wrote docs/site.png.');
} finally {
  await browser.close();
  rmSync(out, { recursive: true });
}
