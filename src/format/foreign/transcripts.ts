import { isRecord } from '../values.js';
import type { ForeignShape } from './shape.js';

type Event = Record<string, unknown>;

const transcript = (id: string, label: string, matches: (event: Event, type: string) => boolean): ForeignShape => ({
  id,
  label,
  matches: (value) => isRecord(value) && matches(value, typeof value.type === 'string' ? value.type : ''),
});

const oneOf = (type: string, types: string) => types.split(' ').includes(type);

/** What agent clients print when headless, and what they save. One event is enough to tell them apart. */
export const TRANSCRIPT_SHAPES = {
  claudeStream: transcript(
    'claude-code-stream',
    'a transcript of Claude Code',
    (event, type) => 'session_id' in event && (oneOf(type, 'system assistant user') || 'is_error' in event),
  ),
  claudeHistory: transcript(
    'claude-code-history',
    'a saved session of Claude Code',
    (event, type) =>
      ('sessionId' in event && 'parentUuid' in event) ||
      oneOf(type, 'queue-operation file-history-snapshot api-request-route') ||
      (type === 'summary' && 'leafUuid' in event),
  ),
  codexStream: transcript('codex-stream', 'a transcript of Codex', (_, type) =>
    oneOf(type, 'thread.started turn.started item.completed turn.completed turn.failed'),
  ),
  codexHistory: transcript(
    'codex-history',
    'a saved session of Codex',
    (event, type) => isRecord(event.payload) && oneOf(type, 'session_meta response_item event_msg turn_context'),
  ),
  geminiStream: transcript(
    'gemini-cli-stream',
    'a transcript of Gemini CLI',
    (event, type) =>
      typeof event.timestamp === 'string' &&
      ((type === 'init' && 'model' in event) || 'tool_id' in event || (type === 'result' && 'stats' in event)),
  ),
  geminiHistory: transcript(
    'gemini-cli-history',
    'a saved session of Gemini CLI',
    (event) => 'sessionId' in event && 'projectHash' in event,
  ),
  opencodeStream: transcript(
    'opencode-stream',
    'a transcript of OpenCode',
    (event, type) => 'sessionID' in event && oneOf(type, 'step_start step_finish text tool_use error'),
  ),
  opencodeHistory: transcript(
    'opencode-history',
    'an exported session of OpenCode',
    (event) => isRecord(event.info) && Array.isArray(event.messages),
  ),
  copilotEvents: transcript(
    'github-copilot-events',
    'a transcript of GitHub Copilot CLI',
    (event, type) => isRecord(event.data) && /^(?:session|user|assistant|tool)\.\w+$/.test(type),
  ),
} satisfies Record<string, ForeignShape>;
