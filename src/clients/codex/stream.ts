import type { Row } from '../transcript/row.js';
import type { Session, TranscriptFormat } from '../transcript/session.js';

const OTHER_TOOLS = new Set(['file_change', 'mcp_tool_call', 'web_search', 'collab_tool_call']);

/** A finished command, which holds both the call and its result. */
export function readCommand(item: Row, command: string | undefined, session: Session): void {
  const id = item.text('id');
  session.call(id, { tool: 'the shell', command });
  session.result(id, { ok: item.count('exit_code') === 0, output: item.text('aggregated_output') ?? '' });
}

function readItem(item: Row, session: Session): void {
  const type = item.text('type') ?? '';
  if (type === 'agent_message') session.say(item.text('text') ?? '');
  if (type === 'reasoning') session.work();
  if (type === 'command_execution') readCommand(item, item.text('command'), session);
  if (OTHER_TOOLS.has(type)) session.call(item.text('id'), { tool: type });
}

export const codexStream: TranscriptFormat = {
  marks: [{ type: 'thread.started|turn.started|item.completed|turn.completed|turn.failed' }],
  silentCall: { prefix: '$', loadsIfOffered: false },
  read(row, session) {
    const type = row.text('type');
    session.surface = 'headless';
    if (type === 'thread.started') session.id = row.text('thread_id');
    if (type === 'turn.started') session.prompt(undefined);
    if (type === 'item.started') session.work();
    if (type === 'item.completed') readItem(row.at('item'), session);
    if (type === 'error') session.noteError({ message: row.text('message') ?? '' });
    if (type === 'turn.failed') session.block({ message: row.text('error', 'message') ?? '' });
    if (type === 'turn.completed') {
      session.addTokens(row.at('usage').sum('input_tokens', 'output_tokens'));
      session.finish();
    }
  },
};
