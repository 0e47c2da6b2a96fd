import type { ValueOf } from '../../format/vocabulary.js';
import { between } from '../listing.js';
import type { Row } from '../transcript/row.js';
import { INTERRUPTED, OUT_OF_TURNS, type Session, type TranscriptFormat } from '../transcript/session.js';
import { baseFolderIn } from '../transcript/skill-loads.js';
import { osOf } from '../transcript/system.js';
import { isSubagent, namesIn, readAssistant, readRetry, readStreamEvent, readToolResults } from './messages.js';

export const TOOLS = {
  skill: ['Skill'],
  read: ['Read'],
  search: ['Glob', 'Grep'],
  write: ['Write', 'Edit'],
  web: ['WebFetch', 'WebSearch'],
  command: ['Bash', 'PowerShell'],
  agent: ['Task', 'Agent'],
};

const SURFACES = new Map<string | undefined, ValueOf<'surface'>>([
  ['cli', 'interactive'],
  ['sdk-cli', 'headless'],
  ['sdk-ts', 'sdk'],
  ['sdk-py', 'sdk'],
  ['claude-vscode', 'ide'],
  ['claude-desktop', 'app'],
]);

/** What the client writes in the person's name. */
const NOT_TYPED = /^(?:<(?:local-command|bash|ide)[-_]\w+>|<task-notification>|<system-reminder>)/;

function textOf(row: Row): string {
  const blocks = row.items('message', 'content').flatMap((block) => block.text('text') ?? []);
  return row.text('message', 'content') ?? blocks.filter((each) => !NOT_TYPED.test(each)).join('\n');
}

/** A skill's text follows the call or the command that asked for it. A plugin's command has no folder. */
function readInjection(text: string, session: Session): void {
  const { task, began, loads } = session.turn;
  const folder = text.startsWith('Base directory') ? baseFolderIn(text) : undefined;
  const command =
    began || NOT_TYPED.test(text) || /^(?:$|Caveat:)/.test(text) ? undefined : /^\/(\S+)/.exec(task ?? '')?.[1];
  const asked = loads.findLast((load) => !load.byFile && load.status === 'loaded' && load.folder === undefined);
  if (folder && asked) asked.folder = folder;
  else if (command ?? folder) session.inject(command ?? folder?.split(/[\\/]/).at(-1) ?? '', folder);
}

export const claudeStream: TranscriptFormat = {
  marks: [
    { session_id: true, claude_code_version: true },
    { session_id: true, type: 'assistant|user' },
    { session_id: true, is_error: true },
  ],
  tools: TOOLS,
  silentCall: { prefix: '/', loadsIfOffered: true },
  read(row, session) {
    readStreamEvent(row, session);
    if (row.is('isSynthetic')) readInjection(textOf(row), session);
    if (row.text('subtype') !== 'init') return;
    session.version = row.text('claude_code_version');
    const hasSkillTool = !row.has('tools') || row.items('tools').some((tool) => tool.text() === 'Skill');
    if (row.has('skills') || !hasSkillTool) session.offer(hasSkillTool ? namesIn(row.items('skills')) : []);
  },
};

function readUser(row: Row, session: Session): void {
  const [text, agent] = [textOf(row), row.text('toolUseResult', 'agentId')];
  const callId = row.items('message', 'content')[0]?.text('tool_use_id');
  if (readToolResults(row, session)) {
    const file = `${session.id}/subagents/agent-${agent}.jsonl`;
    if (agent && session.turn.subagents.has(callId) && /^[\w-]+\/subagents\/[\w-]+\.jsonl$/.test(file))
      session.turn.subagents.set(callId, file);
  } else if (row.is('isMeta')) readInjection(text, session);
  else if (isSubagent(row) || row.is('isCompactSummary')) return;
  else if (text.startsWith('[Request interrupted')) session.stop(INTERRUPTED);
  else if (/^<command-(?:message|name)>/.test(text)) {
    const typed = ['name', 'args'].map((part) => between(text, `<command-${part}>`, `</command-${part}>`));
    session.prompt(typed.filter(Boolean).join(' '));
  } else if (text.trim() !== '' && !NOT_TYPED.test(text)) session.prompt(text);
}

function readAttachment(attachment: Row, session: Session): void {
  const type = attachment.text('type');
  if (type === 'max_turns_reached') session.stop(OUT_OF_TURNS);
  if (type === 'environment')
    session.os = osOf(attachment.text('snapshot', 'platform'), attachment.text('snapshot', 'osVersion'));
  if (type === 'skill_listing' && attachment.has('names')) session.offer(namesIn(attachment.items('names')));
}

/** Older versions copy a subagent's messages into the session. */
function readSubagentProgress(row: Row, session: Session): void {
  const inner = row.at('data', 'message');
  session.turn.subagents.delete(row.text('parentToolUseID'));
  if (inner.text('type') === 'assistant') readAssistant(inner, session, true);
  else readToolResults(inner, session);
}

export const claudeHistory: TranscriptFormat = {
  marks: [
    { sessionId: true, parentUuid: true },
    { type: 'queue-operation|file-history-snapshot|api-request-route' },
    { type: 'summary', leafUuid: true },
  ],
  tools: TOOLS,
  read(row, session) {
    const [type, progress] = [row.text('type'), row.at('data')];
    session.id ??= row.text('sessionId');
    // Each message names the one before it, but for the first.
    if (/^(?:user|attachment|progress|system)$/.test(type ?? '') && !row.has('parentUuid')) session.opened = true;
    if (type === 'assistant') readAssistant(row, session);
    if (type === 'user') readUser(row, session);
    if (type === 'attachment' && !isSubagent(row)) readAttachment(row.at('attachment'), session);
    if (progress.text('type') === 'agent_progress') readSubagentProgress(row, session);
    if (row.text('subtype') === 'api_error') readRetry(row.count('error', 'status'), undefined, session);
    // Older versions save no `stop_reason`, so only what follows an answer shows that it was the last.
    const isOver =
      /^(?:turn_duration|stop_hook_summary)$/.test(row.text('subtype') ?? '') || progress.text('hookEvent') === 'Stop';
    if (isOver && session.turn.answer !== '') session.finish();
    if (type !== 'user' && type !== 'assistant') return;
    // A session can be resumed after an update, so each turn has a version of its own.
    session.turn.version ??= row.text('version');
    session.surface ??= SURFACES.get(row.text('entrypoint'));
    session.stamp(row.text('timestamp'));
  },
};
