import type { Row } from '../transcript/row.js';
import type { Session, TranscriptFormat } from '../transcript/session.js';

function readCall(data: Row, session: Session): void {
  const [tool = 'a tool', input] = [data.text('toolName'), data.at('arguments')];
  session.call(data.text('toolCallId'), {
    tool,
    skill: tool === 'skill' ? input.text('skill') : undefined,
    path: tool === 'view' ? input.text('path') : undefined,
    command: tool === 'bash' || tool === 'powershell' ? input.text('command') : undefined,
  });
}

const errorIn = (data: Row) => ({
  message: data.text('message') ?? data.text('errorMessage') ?? '',
  status: data.count('statusCode'),
  code: data.text('errorType'),
});

const READERS: Record<string, (data: Row, session: Session) => void> = {
  'session.start': (data, session) => {
    session.version = data.text('copilotVersion');
    session.nextModel = data.text('selectedModel');
  },
  'session.tools_updated': (data, session) => {
    session.nextModel = data.text('model');
  },
  'session.skills_loaded': (data, session) =>
    session.offer(data.items('skills').flatMap((skill) => skill.text('name') ?? [])),
  // One with a source is the client's own, such as a skill's text or a request to go on.
  'user.message': (data, session) => {
    if ((data.text('source') ?? 'user') === 'user') session.prompt(data.text('content'));
  },
  'assistant.message': (data, session) => {
    session.say(data.text('content') ?? '');
    session.turn.model = data.text('model') ?? session.turn.model;
  },
  'tool.execution_start': readCall,
  'tool.execution_complete': (data, session) =>
    session.result(data.text('toolCallId'), {
      ok: data.is('success'),
      output: data.text('result', 'content') ?? data.text('error', 'message') ?? '',
    }),
  'skill.invoked': (data, session) => session.inject(data.text('name') ?? ''),
  'model.call_failure': (data, session) => session.noteError(errorIn(data)),
  'session.error': (data, session) => session.block(errorIn(data)),
  abort: (_, session) => {
    session.turn.answer = '';
  },
  'session.shutdown': (_, session) => {
    if (session.turn.answer !== '') session.finish();
  },
};

/** The headless stream and a saved session's events.jsonl have the same events, apart from the first and the last. */
export const copilotEvents: TranscriptFormat = {
  marks: [{ data: true, type: '(?:session|user|assistant|tool)[.]\\w+' }],
  read(row, session) {
    const type = row.text('type') ?? '';
    if (Object.hasOwn(READERS, type)) READERS[type]?.(row.at('data'), session);
    if (type === 'result') {
      session.surface = 'headless';
      session.took(row.count('usage', 'sessionDurationMs'));
      if (row.count('exitCode') === 0) session.finish();
      else if (!session.turn.ending) session.block(session.turn.error ?? { message: '' });
    }
    session.stamp(row.text('timestamp'));
  },
};
