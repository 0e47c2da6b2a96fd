import { isSubagent, namesIn, readStreamEvent } from '../claude-code/messages.js';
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
  silentCall: { prefix: '/', loadsIfOffered: true },
  read(row, session) {
    // An error is written as if the model had said it, and older versions then end in "success".
    const error = row.content('message', 'content').match(/^\[API Error: [\s\S]*/)?.[0];
    if (error && row.text('type') === 'assistant' && !isSubagent(row)) session.block({ message: error });
    else readStreamEvent(row, session);
    // The model starts its answer again.
    if (row.text('subtype') === 'retry' && !row.is('data', 'preserveText')) session.turn.answer = '';
    if (row.text('subtype') !== 'init') return;
    session.version = row.text('qwen_code_version');
    const hasSkillTool = !row.has('tools') || row.items('tools').some((tool) => tool.text() === 'skill');
    // Its skills are among its commands.
    if (row.has('slash_commands') || !hasSkillTool)
      session.offer(hasSkillTool ? namesIn(row.items('slash_commands')) : []);
  },
};
