import { once } from 'node:events';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import axe from 'axe-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchBrowser } from '../../scripts/lib/browser.mjs';
import { cli } from '../support/cli.js';
import { aFolder, readFiles } from '../support/folders.js';

const TYPES = { '.html': 'text/html', '.css': 'text/css', '.js': 'text/javascript', '.svg': 'image/svg+xml' };
const SUB_PATH = '/under/a-sub-path/';

let browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

/**
 * Builds a registry's site with the bundle, serves it under a sub-path and opens a tab. The test fails on any error in
 * the page, any dialog, and any request that misses or leaves the site.
 */
export async function openSite(root, options = {}) {
  const out = aFolder();
  expect(cli(root, ['site', '--out', out]).status).toBe(0);
  const files = readFiles(out);
  const server = createServer((request, response) => {
    const path = new URL(request.url, 'http://localhost').pathname.replace(/\/$/, '/index.html');
    const text = path.startsWith(SUB_PATH) ? files[path.slice(SUB_PATH.length)] : undefined;
    response
      .writeHead(text === undefined ? 404 : 200, { 'content-type': TYPES[extname(path)] ?? 'text/plain' })
      .end(text);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const base = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;

  const context = await browser.newContext({
    baseURL: base,
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  });
  const page = await context.newPage();
  const [faults, requests] = [[], []];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('dialog', (dialog) => faults.push(`dialog: ${dialog.message()}`) && dialog.dismiss());
  page.on('request', (request) => requests.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    server.close();
    expect([...faults, ...requests.filter((url) => !url.startsWith(base) && !url.startsWith('file:'))]).toEqual([]);
  });
  return { page, base, files, out, requests };
}

/** Every violation that axe finds, whatever its impact. */
export async function violations(page) {
  await page.evaluate(axe.source);
  const results = await page.evaluate(() => window.axe.run({ preload: false, resultTypes: ['violations'] }));
  return results.violations.map(({ id, nodes }) => `${page.url()}: ${id}: ${nodes[0].html.slice(0, 200)}`);
}

export const clipboardOf = (page) => page.evaluate(() => navigator.clipboard.readText());
