import { namesIn, readStreamEvent } from '../claude-code/messages.js';
import type { TranscriptFormat } from '../transcript/session.js';

export const TOOLS = {
  skill: ['skill'],
  read: ['read_file'],
  search: ['list_directory', 'glob', 'grep_search'],
  write: ['write_file', 'edit'],
  web: ['web_fetch'],
  command: ['run_shell_command'],
  agent: ['agent', 'task'],
};

/** Claude Code's events, with other tools. */
export const qwenStream: TranscriptFormat = {
  marks: [
    { session_id: true, subtype: 'init', qwen_code_version: true },
    { session_id: true, type: 'assistant', 'message.usage.total_tokens': true },
    { session_id: true, type: 'result', 'usage.total_tokens': true },
  ],
  tools: TOOLS,
  silentCall: { prefix: '/', loadsIfOffered: false },
  read(row, session) {
    readStreamEvent(row, session);
    if (row.text('subtype') !== 'init') return;
    session.version = row.text('qwen_code_version');
    if (row.has('tools') && !namesIn(row.items('tools')).some(({ name }) => name === 'skill')) session.offer([]);
  },
};
