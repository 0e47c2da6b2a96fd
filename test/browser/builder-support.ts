import { readFileSync } from 'node:fs';
import { ROUTES } from '../../src/site/routes.js';
import { exampleFiles } from '../site/example-registry.js';
import { aFolder } from '../support/folders.js';
import { openSite } from './support.js';

export const PHONE = { viewport: { width: 360, height: 740 } };

/** Opens the builder of a registry, with short ways to reach its parts. */
export async function openBuilder({ files = exampleFiles(), route = ROUTES.builder, ...options } = {}) {
  const root = aFolder(files);
  const site = await openSite(root, options);
  const { page } = site;
  page.setDefaultTimeout(15_000);
  await page.goto(route);
  const field = (label, run = 0) => page.getByLabel(label, { exact: true }).nth(run);
  const button = (name) => page.getByRole('button', { name, exact: true });
  const fill = async (answers, run = 0) => {
    for (const [label, answer] of Object.entries(answers)) {
      const control = field(label, run);
      const isChoice = await control.evaluate(({ tagName }) => tagName === 'SELECT');
      await (isChoice ? control.selectOption(answer) : control.fill(answer));
    }
  };
  const download = async (name = 'Download JSON') => {
    const [file] = await Promise.all([page.waitForEvent('download'), button(name).click()]);
    return { name: file.suggestedFilename(), text: readFileSync(await file.path(), 'utf8') };
  };
  return {
    ...site,
    root,
    field,
    button,
    fill,
    download,
    report: async () => JSON.parse((await download()).text),
    status: () => page.locator('.preview').getByRole('status').textContent(),
    choose: (name, content) =>
      page.locator('#file').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) }),
  };
}

/** Drops a file on the page's heading, and returns whether the page kept the browser from opening it. */
export const drop = (page, name, text) =>
  page.locator('h1').evaluate(
    (heading, [name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      const send = (type) =>
        heading.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
      return !send('dragover') && !send('drop');
    },
    [name, text],
  );

export const transcript = (path) => readFileSync(new URL(`../fixtures/transcripts/${path}`, import.meta.url), 'utf8');

export const SUBJECT = {
  'Skill name': 'release-notes',
  'Skill source': 'example-org/skills',
  Client: 'opencode',
  'Client version': '1.2.0',
  Limits: 'One run.',
};

export const OWN_TASK = {
  Task: 'Tell everyone about 3.0.',
  'Are those the exact words?': 'verbatim',
  'Did they point at the skill?': 'unnamed',
};
