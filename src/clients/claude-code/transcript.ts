import type { ValueOf } from '../../format/vocabulary.js';
import { between } from '../listing.js';
import type { Row } from '../transcript/row.js';
import { OUT_OF_OUTPUT, OUT_OF_TURNS, type Session, type TranscriptFormat } from '../transcript/session.js';
import { osOf } from '../transcript/system.js';

const SURFACES = new Map<string | undefined, ValueOf<'surface'>>([
  ['cli', 'interactive'],
  ['sdk-cli', 'headless'],
  ['sdk-ts', 'sdk'],
  ['sdk-py', 'sdk'],
  ['claude-vscode', 'ide'],
  ['claude-desktop', 'app'],
]);

const SKILL_TEXT = 'Base directory for this skill: ';
/** What the client writes in the person's name. */
const NOT_TYPED = /^(?:<(?:local-command|bash|ide)[-_]\w+>|<task-notification>|<system-reminder>)/;

const namesIn = (rows: readonly Row[]) => rows.flatMap((name) => name.text() ?? []);
const isSubagent = (row: Row) => row.is('isSidechain') || row.has('parent_tool_use_id');

function readAssistant(row: Row, session: Session): void {
  const message = row.at('message');
  if (message.text('model') === '<synthetic>') {
    const code = row.text('error');
    if (isSubagent(row) || !(code || row.is('isApiErrorMessage'))) return;
    const status = row.count('api_error_status') ?? row.count('apiErrorStatus');
    if (code === 'max_output_tokens') session.cutShort(OUT_OF_OUTPUT);
    else session.block({ message: message.content('content'), code, status });
    return;
  }
  session.work();
  for (const block of message.items('content')) {
    if (block.text('type') === 'text' && !isSubagent(row)) session.say(block.text('text') ?? '');
    if (block.text('type') !== 'tool_use') continue;
    const [tool = 'a tool', input] = [block.text('name'), block.at('input')];
    session.call(block.text('id'), {
      tool,
      skill: tool === 'Skill' ? (input.text('skill') ?? input.text('command')) : undefined,
      path: tool === 'Read' ? input.text('file_path') : undefined,
      command: tool === 'Bash' || tool === 'PowerShell' ? input.text('command') : undefined,
    });
  }
  if (isSubagent(row)) return;
  session.turn.model = message.text('model') ?? session.turn.model;
  if (message.text('stop_reason') === 'end_turn') session.finish();
}

/** Whether the row held results, rather than words. */
function readToolResults(row: Row, session: Session): boolean {
  const results = row.items('message', 'content').filter((block) => block.text('type') === 'tool_result');
  for (const block of results)
    session.result(block.text('tool_use_id'), { ok: !block.is('is_error'), output: block.content('content') });
  return results.length > 0;
}

/** The `subtype` says "success" after an API error too. */
function readResult(row: Row, session: Session): void {
  session.took(row.count('duration_ms'));
  session.addTokens(
    row.at('usage').sum('input_tokens', 'cache_creation_input_tokens', 'cache_read_input_tokens', 'output_tokens'),
  );
  const subtype = row.text('subtype');
  if (subtype === 'error_max_turns') session.cutShort(OUT_OF_TURNS);
  else if (!row.is('is_error') && subtype === 'success') session.finish();
  else if (!session.turn.ending || session.turn.ending.how === 'finished') {
    const message = row.text('result') ?? row.items('errors')[0]?.text() ?? subtype ?? '';
    session.block({ message, status: row.count('api_error_status') });
  }
}

function readRetry(status: number | undefined, code: string | undefined, session: Session): void {
  const cause = [status && `HTTP ${status}`, code].filter(Boolean).join(', ') || 'no connection';
  session.noteError({ message: `The client was still retrying a failed request (${cause}).`, status, code });
}

export const claudeStream: TranscriptFormat = {
  marks: [
    { session_id: true, type: 'system|assistant|user' },
    { session_id: true, is_error: true },
  ],
  silentCall: { prefix: '/', loadsIfOffered: true },
  read(row, session) {
    const type = row.text('type');
    if (type === 'system' && row.text('subtype') === 'init') {
      session.prompt(undefined);
      session.surface = 'headless';
      session.version = row.text('claude_code_version');
      session.turn.model = row.text('model');
      if (row.has('skills')) session.offer(namesIn(row.items('skills')));
    }
    if (row.text('subtype') === 'api_retry') readRetry(row.count('error_status'), row.text('error'), session);
    if (type === 'assistant') readAssistant(row, session);
    if (type === 'user') readToolResults(row, session);
    if (type === 'result') readResult(row, session);
    session.stamp(row.text('timestamp') ?? row.text('written_at'));
  },
};

function readWords(row: Row, session: Session): void {
  const blocks = row.items('message', 'content').flatMap((block) => block.text('text') ?? []);
  const text = row.text('message', 'content') ?? blocks.filter((each) => !NOT_TYPED.test(each)).join('\n');
  if (row.is('isMeta')) {
    const folder = text.startsWith(SKILL_TEXT) && between(text, SKILL_TEXT, '\n').split(/[\\/]/).at(-1);
    if (folder) session.inject(folder.trim());
  } else if (text.startsWith('[Request interrupted')) {
    // What was said so far is no finished answer.
    session.turn.answer = '';
  } else if (/^<command-(?:message|name)>/.test(text)) {
    const typed = [
      between(text, '<command-name>', '</command-name>'),
      between(text, '<command-args>', '</command-args>'),
    ];
    session.prompt(typed.filter(Boolean).join(' '));
  } else if (text.trim() !== '' && !NOT_TYPED.test(text) && !row.is('isCompactSummary')) session.prompt(text);
}

function readAttachment(attachment: Row, session: Session): void {
  const type = attachment.text('type');
  if (type === 'max_turns_reached') session.cutShort(OUT_OF_TURNS);
  if (type === 'environment')
    session.os = osOf(attachment.text('snapshot', 'platform'), attachment.text('snapshot', 'osVersion'));
  if (type === 'skill_listing' && attachment.has('names')) session.offer(namesIn(attachment.items('names')));
}

export const claudeHistory: TranscriptFormat = {
  marks: [
    { sessionId: true, parentUuid: true },
    { type: 'queue-operation|file-history-snapshot|api-request-route' },
    { type: 'summary', leafUuid: true },
  ],
  read(row, session) {
    const type = row.text('type');
    if (type === 'assistant') readAssistant(row, session);
    if (type === 'user' && !readToolResults(row, session) && !isSubagent(row)) readWords(row, session);
    if (type === 'attachment' && !isSubagent(row)) readAttachment(row.at('attachment'), session);
    if (row.text('subtype') === 'api_error') readRetry(row.count('error', 'status'), undefined, session);
    if (row.text('subtype') === 'turn_duration' && session.turn.answer !== '') session.finish();
    if (type !== 'user' && type !== 'assistant') return;
    // A session can be resumed after an update, so each turn has a version of its own.
    session.turn.version ??= row.text('version');
    session.surface ??= SURFACES.get(row.text('entrypoint'));
    session.stamp(row.text('timestamp'));
  },
};
