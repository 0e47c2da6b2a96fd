import { posix } from 'node:path';
import * as core from '@actions/core';
import { proposeReadme } from '../../app/readme/index.js';
import type { ActionContext } from '../context.js';
import { connectAsRunner, showProposed } from '../github.js';
import { log } from '../log.js';

export default async function ({ root }: ActionContext): Promise<void> {
  const file = posix.normalize(core.getInput('file') || 'README.md');
  const result = await proposeReadme({ github: connectAsRunner(), root, file });
  if ('skipped' in result) log(result.skipped);
  else showProposed(result);
}
