import type { Row } from '../transcript/row.js';
import {
  INTERRUPTED,
  OUT_OF_OUTPUT,
  OUT_OF_TURNS,
  type Session,
  type TranscriptFormat,
} from '../transcript/session.js';

export const TOOLS = {
  skill: ['activate_skill'],
  read: ['read_file'],
  search: ['list_directory', 'glob', 'grep_search'],
  write: ['write_file', 'replace'],
  web: ['web_fetch', 'google_web_search'],
  command: ['run_shell_command'],
  agent: ['invoke_agent', 'delegate_to_agent', 'generalist', 'codebase_investigator'],
};

/** Some of these end the run, and its result still says "success". */
function readError(message: string, isWarning: boolean, session: Session): void {
  if (/^Loop detected/i.test(message)) session.stop('The client stopped the run, because the model was in a loop.');
  else if (/^Agent execution (?:blocked|stopped)/.test(message)) session.stop('A hook stopped the run.');
  else if (/max(?:imum)? session turns/i.test(message)) session.stop(OUT_OF_TURNS);
  else if (/^Model response was truncated/.test(message)) session.cutShort(OUT_OF_OUTPUT);
  else if (!isWarning) session.noteError({ message });
}

/** `init` may say "auto". The small model that then chooses one is counted here too. */
function modelThatAnswered(models: Row): string | undefined {
  const tokens = (name: string) => models.count(name, 'total_tokens') ?? 0;
  return models
    .keys()
    .filter(tokens)
    .sort((a, b) => tokens(b) - tokens(a))[0];
}

function readResult(row: Row, session: Session): void {
  const { turn } = session;
  session.addTokens(row.count('stats', 'total_tokens'));
  session.took(row.count('stats', 'duration_ms'));
  if (turn.began) turn.model = modelThatAnswered(row.at('stats', 'models')) ?? turn.model;
  const code = row.text('error', 'type');
  if (turn.ending) return;
  if (code === 'FatalTurnLimitedError') session.stop(OUT_OF_TURNS);
  else if (code === 'FatalCancellationError') session.stop(INTERRUPTED);
  else if (row.text('status') !== 'success' || turn.error)
    session.block({ message: row.text('error', 'message') ?? turn.error?.message ?? '', code });
  else if (turn.answer === '') session.stop('The client ended the run before the model had answered.');
  else session.finish();
}

export const geminiStream: TranscriptFormat = {
  marks: [
    { timestamp: true, type: 'init', model: true },
    { timestamp: true, tool_id: true },
    { timestamp: true, type: 'result', stats: true },
  ],
  tools: TOOLS,
  read(row, session) {
    const [type, role, id] = [row.text('type'), row.text('role'), row.text('tool_id')];
    session.surface = 'headless';
    if (type === 'init') {
      session.opened = true;
      session.id = row.text('session_id');
      session.nextModel = row.text('model')?.match(/^(?!auto\b).+/)?.[0];
    }
    if (role === 'user') session.prompt(row.text('content'));
    if (role === 'assistant') session.say(row.text('content') ?? '', '');
    if (type === 'tool_use') session.call(id, row.text('tool_name'), row.at('parameters'));
    if (type === 'tool_result') {
      const output = row.text('output') ?? row.text('error', 'message') ?? '';
      session.result(id, { ok: row.text('status') === 'success', output });
    }
    if (type === 'error') readError(row.text('message') ?? '', row.text('severity') === 'warning', session);
    if (type === 'result') readResult(row, session);
    session.stamp(row.text('timestamp'));
  },
};
