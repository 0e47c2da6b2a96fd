import type { ValueOf } from '../../format/vocabulary.js';
import { between } from '../listing.js';
import { parseRow, type Row } from '../transcript/row.js';
import { INTERRUPTED, type Session, type TranscriptFormat } from '../transcript/session.js';
import { listed } from './listing.js';
import { noteSandbox, readCommandEnd, TOOLS } from './stream.js';

/** The source `vscode` is left out, since the desktop app and other programs give it too. */
const SURFACES = new Map<string | undefined, ValueOf<'surface'>>([
  ['cli', 'interactive'],
  ['exec', 'headless'],
]);

function readEvent(event: Row, session: Session): void {
  const [type, item] = [event.text('type'), event.at('item')];
  const completed = type === 'item_completed' ? item.text('type') : undefined;
  if (type === 'task_started') session.announcesEnd = true;
  if (type === 'user_message') session.prompt(event.text('message'));
  if (completed === 'UserMessage') session.prompt(item.content('content'));
  if (completed === 'CommandExecution') {
    session.call(item.text('id'), 'shell', item);
    readCommandEnd(item, session);
    // The model's call that led to it has been counted.
    session.turn.toolCalls = Math.max(1, session.turn.toolCalls - 1);
  }
  if (type === 'stream_error') session.noteError({ message: event.text('message') ?? '' });
  if (type === 'error') session.block({ message: event.text('message') ?? '', code: event.text('codex_error_info') });
  if (type === 'turn_aborted') session.stop(INTERRUPTED);
  // Older versions write neither a task's start nor its end. A response that called no tool is the last.
  if (type === 'token_count' && !session.announcesEnd && session.turn.answer !== '') session.finish();
  if (type !== 'task_complete') return;
  session.took(event.count('duration_ms'));
  // It is written after a failure too.
  if (!event.has('error')) session.finish();
  else session.block({ message: event.text('error', 'message') ?? '', code: event.text('error', 'codex_error_info') });
}

function readOutput(id: string | undefined, text: string, session: Session): void {
  const json = parseRow(text);
  const start = text.indexOf('Output:\n');
  const [head, rest] = start === -1 ? ['', text] : [text.slice(0, start), text.slice(start + 'Output:\n'.length)];
  const ok = json.count('metadata', 'exit_code') === 0 || /(?:exited with code|Exit code:) 0\b/.test(head);
  const output = json.text('output') ?? rest.trimStart();
  // A subagent's answer is no command's output.
  session.result(id, { ok: ok || session.turn.subagents.has(id), output });
  noteSandbox(output, ok, session);
}

function readResponse(item: Row, session: Session): void {
  const [type, role, id, text] = [item.text('type'), item.text('role'), item.text('call_id'), item.content('content')];
  if (role === 'assistant') session.say(text);
  if (type === 'reasoning') session.work();
  // Older versions put the list into a message in the person's name.
  const offered = role === 'developer' || text.startsWith('# AGENTS.md') ? listed(text) : [];
  if (offered.length > 0) session.offer(offered);
  if (role === 'user' && text.startsWith('<skill>'))
    session.inject(between(text, '<name>', '</name>'), between(text, '<path>', '</path>') || undefined);
  if (type === 'web_search_call') session.call(id, type);
  if (type === 'local_shell_call') session.call(id, 'shell', item.at('action'));
  if (type === 'custom_tool_call') session.call(id, item.text('name'));
  // Older versions write no CommandExecution, so the call and its output are paired here.
  if (type === 'function_call') session.call(id, item.text('name'), parseRow(item.text('arguments') ?? ''));
  if (type === 'function_call_output' || type === 'custom_tool_call_output')
    readOutput(id, item.content('output'), session);
}

export const codexHistory: TranscriptFormat = {
  marks: [{ payload: true, type: 'session_meta|response_item|event_msg|turn_context' }],
  tools: TOOLS,
  read(row, session) {
    const [type, payload] = [row.text('type'), row.at('payload')];
    if (type === 'session_meta') {
      session.opened = true;
      session.id ??= payload.text('id');
      session.version = payload.text('cli_version');
      session.surface = SURFACES.get(payload.text('source'));
    }
    // It comes before the message that it applies to, or in older versions straight after.
    if (type === 'turn_context') {
      session.nextModel = payload.text('model');
      if (!session.turn.began) session.turn.model = session.nextModel;
    }
    if (type === 'token_usage_record') session.addTokens(payload.count('usage', 'total_tokens'));
    if (type === 'event_msg') readEvent(payload, session);
    if (type === 'response_item') readResponse(payload, session);
    session.stamp(row.text('timestamp'));
  },
};
