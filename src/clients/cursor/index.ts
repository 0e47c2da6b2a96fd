import type { Client } from '../client.js';

/** Cursor cannot be pointed at an endpoint of our own, so only the installer's work is observed. */
export const cursor: Client = {
  name: 'cursor',
  label: 'Cursor',
  nicknames: ['cursor-ai', 'cursor-ide'],
  folders: ['.agents/skills', '.cursor/skills', '.claude/skills', '.codex/skills'],
  history: {
    marks: [
      { role: 'user|assistant', 'message.content': true },
      { type: 'turn_ended', status: true },
      // Its headless stream, which starts as Claude Code's does.
      { session_id: true, type: 'tool_call', tool_call: true },
      { session_id: true, subtype: 'init', apiKeySource: 'login|env|flag' },
    ],
    remedy:
      'It does not show which skills Cursor had, and may leave out tool calls and their results, so it proves neither a load nor a miss. Enter what you saw with `skill-compat new`.',
  },
};
