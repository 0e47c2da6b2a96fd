import type { Row } from '../transcript/row.js';
import type { Session, TranscriptFormat } from '../transcript/session.js';

export const TOOLS = {
  command: ['shell', 'exec_command', 'shell_command'],
  write: ['apply_patch', 'file_change'],
  web: ['web_search', 'web_search_call'],
  agent: ['spawn_agent'],
};

/** What Codex's own sandbox prints, on each system, in place of a command's output when it cannot start. */
const SANDBOX_FAULT =
  /^(?:bwrap: |sandbox-exec: |(?:execution error: .{0,80})?windows sandbox(?: failed)?: |.{0,80}(?:error running landlock|LandlockRestrict|bubblewrap is unavailable|panicked at .{0,40}linux-sandbox)).*/im;

export function noteSandbox(output: string, ok: boolean, session: Session): void {
  const fault = ok ? undefined : SANDBOX_FAULT.exec(output.slice(0, 1000))?.[0];
  if (fault || ok) session.turn.toolFault = fault && `Codex's own sandbox failed: ${fault}`;
}

export function readCommandEnd(item: Row, session: Session): void {
  const [ok, output] = [item.count('exit_code') === 0, item.text('aggregated_output') ?? ''];
  session.result(item.text('id'), { ok, output });
  noteSandbox(output, ok, session);
}

function readItem(item: Row, session: Session): void {
  const [type = '', id] = [item.text('type'), item.text('id')];
  if (type === 'agent_message') session.say(item.text('text') ?? '');
  if (type === 'reasoning') session.work();
  if (type === 'file_change' || type === 'web_search') session.call(id, type);
  if (type === 'mcp_tool_call' || type === 'collab_tool_call') session.call(id, item.text('tool') ?? type);
  if (type !== 'command_execution') return;
  if (id === undefined || !session.hasCalled(id)) session.call(id, 'shell', item);
  readCommandEnd(item, session);
}

export const codexStream: TranscriptFormat = {
  marks: [{ type: 'thread.started|turn.started|item.completed|turn.completed|turn.failed' }],
  tools: TOOLS,
  silentCall: { prefix: '$', loadsIfOffered: false },
  read(row, session) {
    const [type, item] = [row.text('type'), row.at('item')];
    session.surface = 'headless';
    if (type === 'thread.started') session.id = row.text('thread_id');
    if (type === 'turn.started') {
      session.opened = true;
      session.prompt(undefined);
    }
    if (type === 'item.started') session.work();
    if (type === 'item.started' && item.text('type') === 'command_execution')
      session.call(item.text('id'), 'shell', item);
    if (type === 'item.completed') readItem(item, session);
    if (type === 'error') session.noteError({ message: row.text('message') ?? '' });
    if (type === 'turn.failed') session.block({ message: row.text('error', 'message') ?? '' });
    if (type === 'turn.completed') {
      session.addTokens(row.at('usage').sum('input_tokens', 'output_tokens'));
      session.finish();
    }
  },
};
