import { listedAsXml } from '../listing.js';
import type { Row } from '../transcript/row.js';
import { INTERRUPTED, type Session, type TranscriptFormat } from '../transcript/session.js';

export const TOOLS = {
  skill: ['skill'],
  read: ['view'],
  search: ['glob', 'grep', 'rg'],
  write: ['create', 'edit', 'apply_patch'],
  web: ['web_fetch'],
  command: ['bash', 'powershell'].flatMap((shell) => [shell, `read_${shell}`, `stop_${shell}`]),
  agent: ['task'],
};

const errorIn = (data: Row) => ({
  message: data.text('message') ?? data.text('errorMessage') ?? '',
  status: data.count('statusCode'),
  code: data.text('errorType'),
});

const READERS: Record<string, (data: Row, session: Session) => void> = {
  'session.start': (data, session) => {
    session.id = data.text('sessionId');
    session.version = data.text('copilotVersion');
    session.nextModel = data.text('selectedModel');
  },
  'session.tools_updated': (data, session) => {
    session.nextModel = data.text('model');
  },
  'session.skills_loaded': (data, session) => {
    const enabled = data.items('skills').filter((skill) => !skill.has('enabled') || skill.is('enabled'));
    session.offer(enabled.map((skill) => ({ name: skill.text('name') ?? '', location: skill.text('path') })));
  },
  // A saved session has the list only here.
  'system.message': (data, session) => {
    const offered = listedAsXml(data.text('content') ?? '');
    if (offered.length > 0) session.offer(offered);
  },
  // One with a source is the client's own, such as a skill's text or a request to go on.
  'user.message': (data, session) => {
    if ((data.text('source') ?? 'user') === 'user') session.prompt(data.text('content'));
  },
  'assistant.message': (data, session) => {
    if (data.has('parentToolCallId')) return;
    session.say(data.text('content') ?? '');
    session.turn.model = data.text('model') ?? session.turn.model;
  },
  'tool.execution_start': (data, session) =>
    session.call(data.text('toolCallId'), data.text('toolName'), data.at('arguments')),
  'tool.execution_complete': (data, session) =>
    session.result(data.text('toolCallId'), {
      ok: data.is('success'),
      output: data.text('result', 'content') ?? data.text('error', 'message') ?? '',
    }),
  'skill.invoked': (data, session) =>
    session.inject([data.text('pluginName') ?? [], data.text('name') ?? ''].flat().join(':'), data.text('path')),
  'model.call_failure': (data, session) => session.noteError(errorIn(data)),
  // The run goes on after a hook of the person's has failed.
  'session.error': (data, session) => {
    if (data.text('errorType') !== 'hook') session.block(errorIn(data));
  },
  abort: (_, session) => session.stop(INTERRUPTED),
  'session.shutdown': (_, session) => {
    if (session.turn.answer !== '') session.finish();
  },
};

/** The headless stream and a saved session's events.jsonl have the same events, apart from the first and the last. */
export const copilotEvents: TranscriptFormat = {
  marks: [{ data: true, type: '(?:session|user|assistant|tool)[.]\\w+' }],
  tools: TOOLS,
  read(row, session) {
    const type = row.text('type') ?? '';
    if (/^session\.(?:start|\w+_loaded|tools_updated)$/.test(type) && !session.turn.began) session.opened = true;
    session.turn.subagents.delete(row.text('data', 'parentToolCallId'));
    if (Object.hasOwn(READERS, type)) READERS[type]?.(row.at('data'), session);
    if (type === 'result') {
      session.id ??= row.text('sessionId');
      session.surface = 'headless';
      session.took(row.count('usage', 'sessionDurationMs'));
      if (row.count('exitCode') === 0) session.finish();
      else if (!session.turn.ending) session.block(session.turn.error ?? { message: '' });
    }
    session.stamp(row.text('timestamp'));
  },
};
