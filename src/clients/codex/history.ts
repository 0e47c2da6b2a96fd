import type { ValueOf } from '../../format/vocabulary.js';
import { between } from '../listing.js';
import { parseRow, type Row } from '../transcript/row.js';
import type { Session, TranscriptFormat } from '../transcript/session.js';
import { listed } from './listing.js';
import { readCommand } from './stream.js';

/** The source `vscode` is left out, since the desktop app and other programs give it too. */
const SURFACES = new Map<string | undefined, ValueOf<'surface'>>([
  ['cli', 'interactive'],
  ['exec', 'headless'],
]);

const commandOf = (row: Row, key: string) => row.text(key) ?? row.items(key).at(-1)?.text();

function readEvent(event: Row, session: Session): void {
  const [type, item] = [event.text('type'), event.at('item')];
  const completed = type === 'item_completed' ? item.text('type') : undefined;
  if (type === 'user_message') session.prompt(event.text('message'));
  if (completed === 'UserMessage') session.prompt(item.content('content'));
  if (completed === 'CommandExecution') {
    readCommand(item, commandOf(item, 'command'), session);
    // The model's call that led to it has been counted.
    session.turn.toolCalls = Math.max(1, session.turn.toolCalls - 1);
  }
  if (type === 'stream_error') session.noteError({ message: event.text('message') ?? '' });
  if (type === 'error') session.block({ message: event.text('message') ?? '', code: event.text('codex_error_info') });
  if (type === 'turn_aborted') session.turn.answer = '';
  if (type !== 'task_complete') return;
  session.took(event.count('duration_ms'));
  // It is written after a failure too.
  if (!event.has('error')) session.finish();
  else session.block({ message: event.text('error', 'message') ?? '', code: event.text('error', 'codex_error_info') });
}

function readResponse(item: Row, session: Session): void {
  const [type, role, id] = [item.text('type'), item.text('role'), item.text('call_id')];
  if (role === 'assistant') session.say(item.content('content'));
  if (type === 'reasoning') session.work();
  if (role === 'developer') {
    const names = listed(item.content('content')).map(({ name }) => name);
    if (names.length > 0) session.offer(names);
  }
  if (role === 'user') {
    const text = item.content('content');
    if (text.startsWith('<skill>')) session.inject(between(text, '<name>', '</name>'));
  }
  if (type === 'custom_tool_call' || type === 'web_search_call') session.call(id, { tool: type });
  // Older versions write no CommandExecution, so the call and its output are paired here.
  if (type === 'function_call') {
    const input = parseRow(item.text('arguments') ?? '');
    session.call(id, { tool: 'the shell', command: commandOf(input, 'cmd') ?? commandOf(input, 'command') });
  }
  if (type === 'function_call_output') {
    const text = item.content('output');
    const start = text.indexOf('Output:\n');
    const [head, output] = start === -1 ? ['', text] : [text.slice(0, start), text.slice(start + 'Output:\n'.length)];
    session.result(id, { ok: /(?:exited with code|Exit code:) 0\b/.test(head), output });
  }
}

export const codexHistory: TranscriptFormat = {
  marks: [{ payload: true, type: 'session_meta|response_item|event_msg|turn_context' }],
  read(row, session) {
    const [type, payload] = [row.text('type'), row.at('payload')];
    if (type === 'session_meta') {
      session.version = payload.text('cli_version');
      session.surface = SURFACES.get(payload.text('source'));
    }
    // It comes before the message that it applies to.
    if (type === 'turn_context') session.nextModel = payload.text('model');
    if (type === 'token_usage_record') session.addTokens(payload.count('usage', 'total_tokens'));
    if (type === 'event_msg') readEvent(payload, session);
    if (type === 'response_item') readResponse(payload, session);
    session.turn.model ??= session.nextModel;
    session.stamp(row.text('timestamp'));
  },
};
