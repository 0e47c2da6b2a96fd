import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import * as core from '@actions/core';

export interface ActionContext {
  workspace: string;
  /** The registry's folder, absolute. */
  root: string;
  eventName: string;
  /** Strangers wrote parts of it, and an edit's payload holds the text from before a redaction. Never log it. */
  event: unknown;
}

export function readContext(): ActionContext {
  const { GITHUB_WORKSPACE, GITHUB_EVENT_NAME, GITHUB_EVENT_PATH } = process.env;
  const workspace = resolve(GITHUB_WORKSPACE ?? '.');
  return {
    workspace,
    root: resolve(workspace, core.getInput('root') || '.'),
    eventName: GITHUB_EVENT_NAME ?? '',
    event:
      GITHUB_EVENT_PATH && existsSync(GITHUB_EVENT_PATH) ? JSON.parse(readFileSync(GITHUB_EVENT_PATH, 'utf8')) : {},
  };
}
