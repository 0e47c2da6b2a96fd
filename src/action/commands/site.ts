import { resolve } from 'node:path';
import * as core from '@actions/core';
import { buildSite } from '../../app/site.js';
import type { ActionContext } from '../context.js';
import { annotationText, log } from '../log.js';

/** Builds the site for a later step to upload. It makes no API call. */
export default async function site({ root, workspace }: ActionContext): Promise<void> {
  const out = resolve(workspace, core.getInput('out') || '_site');
  const { notes, summary } = await buildSite({ root, out });
  for (const note of notes) core.warning(annotationText(note));
  log(summary);
}
