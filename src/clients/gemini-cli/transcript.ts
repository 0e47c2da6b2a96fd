import type { Row } from '../transcript/row.js';
import { OUT_OF_TURNS, type Session, type TranscriptFormat } from '../transcript/session.js';

function readCall(row: Row, session: Session): void {
  const [tool = 'a tool', input] = [row.text('tool_name'), row.at('parameters')];
  session.call(row.text('tool_id'), {
    tool,
    skill: tool === 'activate_skill' ? input.text('name') : undefined,
    path: tool === 'read_file' ? (input.text('file_path') ?? input.text('absolute_path')) : undefined,
    command: tool === 'run_shell_command' ? input.text('command') : undefined,
  });
}

function readResult(row: Row, session: Session): void {
  session.addTokens(row.count('stats', 'total_tokens'));
  session.took(row.count('stats', 'duration_ms'));
  const code = row.text('error', 'type');
  if (row.text('status') === 'success') session.finish();
  else if (code === 'FatalTurnLimitedError') session.cutShort(OUT_OF_TURNS);
  else session.block({ message: row.text('error', 'message') ?? session.turn.error?.message ?? '', code });
}

export const geminiStream: TranscriptFormat = {
  marks: [
    { timestamp: true, type: 'init', model: true },
    { timestamp: true, tool_id: true },
    { timestamp: true, type: 'result', stats: true },
  ],
  read(row, session) {
    const [type, role] = [row.text('type'), row.text('role')];
    session.surface = 'headless';
    if (type === 'init') session.nextModel = row.text('model');
    if (role === 'user') session.prompt(row.text('content'));
    if (role === 'assistant') session.say(row.text('content') ?? '', '');
    if (type === 'tool_use') readCall(row, session);
    if (type === 'tool_result') {
      const output = row.text('output') ?? row.text('error', 'message') ?? '';
      session.result(row.text('tool_id'), { ok: row.text('status') === 'success', output });
    }
    if (type === 'error' && row.text('severity') !== 'warning')
      session.noteError({ message: row.text('message') ?? '' });
    if (type === 'result') readResult(row, session);
    session.stamp(row.text('timestamp'));
  },
};
