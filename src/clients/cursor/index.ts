import type { Client } from '../client.js';

/** Cursor cannot be pointed at an endpoint of our own, so only the installer's work is observed. */
export const cursor: Client = {
  name: 'cursor',
  label: 'Cursor',
  nicknames: ['cursor-ai', 'cursor-ide'],
  folders: ['.agents/skills', '.cursor/skills', '.claude/skills', '.codex/skills'],
};
