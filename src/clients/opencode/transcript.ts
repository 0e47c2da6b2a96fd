import type { Row } from '../transcript/row.js';
import { OUT_OF_OUTPUT, type Session, type TranscriptFormat } from '../transcript/session.js';

/** One event holds both the call and its result. */
function readTool(part: Row, session: Session): void {
  const [tool = 'a tool', id, state] = [part.text('tool'), part.text('callID'), part.at('state')];
  session.call(id, {
    tool,
    skill: tool === 'skill' ? state.text('input', 'name') : undefined,
    path: tool === 'read' ? state.text('input', 'filePath') : undefined,
    command: tool === 'bash' ? state.text('input', 'command') : undefined,
  });
  const status = state.text('status');
  if (status === 'completed' || status === 'error')
    session.result(id, { ok: status === 'completed', output: state.text('output') ?? state.text('error') ?? '' });
}

/** The stream has no closing event, so the reason of its last step says how it ended. */
function readStepEnd(part: Row, session: Session): void {
  session.addTokens(part.count('tokens', 'total') ?? part.at('tokens').sum('input', 'output'));
  if (part.text('reason') === 'stop') session.finish();
  if (part.text('reason') === 'length') session.cutShort(OUT_OF_OUTPUT);
}

export const opencodeStream: TranscriptFormat = {
  marks: [{ sessionID: true, type: 'step_start|step_finish|text|tool_use|error' }],
  read(row, session) {
    const [type, part, error] = [row.text('type'), row.at('part'), row.at('error')];
    session.surface = 'headless';
    if (type === 'text') session.say(part.text('text') ?? '');
    if (type === 'tool_use') readTool(part, session);
    if (type === 'step_finish') readStepEnd(part, session);
    if (type === 'error') {
      const code = error.text('name');
      const message = error.text('data', 'message') ?? code ?? '';
      session.block({ message, code, status: error.count('data', 'statusCode') });
    }
    session.stamp(row.count('timestamp'));
  },
};
