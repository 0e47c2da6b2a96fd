import type { Row } from '../transcript/row.js';
import { INTERRUPTED, OUT_OF_OUTPUT, type Session, type TranscriptFormat } from '../transcript/session.js';

export const TOOLS = {
  skill: ['skill'],
  read: ['read'],
  search: ['glob', 'grep'],
  write: ['edit', 'write', 'apply_patch'],
  web: ['webfetch', 'websearch'],
  command: ['bash'],
  agent: ['task'],
};

/** One event holds both the call and its result. */
function readTool(part: Row, session: Session): void {
  const [tool, id, state] = [part.text('tool'), part.text('callID'), part.at('state')];
  const [status, output] = [state.text('status'), state.text('output') ?? state.text('error') ?? ''];
  session.call(id, tool, state.at('input'));
  if (status === 'completed' || status === 'error') session.result(id, { ok: status === 'completed', output });
  // It lists a skill's files with ripgrep, which it downloads if the machine has none.
  if (tool === 'skill' && status === 'completed') session.turn.toolFault = undefined;
  if (
    tool === 'skill' &&
    status === 'error' &&
    /ripgrep(?: execution|DownloadFailed|ExtractionFailed|\/releases)|download ripgrep/i.test(output)
  )
    session.turn.toolFault = `The client cannot load a skill without ripgrep (rg), and could not get it: ${output.slice(0, 200)}`;
}

/** The stream has no closing event, so its last step says how it ended. */
function readStepEnd(part: Row, session: Session): void {
  const [reason, calledTool] = [part.text('reason'), session.turn.toolCalls > session.callsBeforeStep];
  session.addTokens(part.count('tokens', 'total') ?? part.at('tokens').sum('input', 'output'));
  session.turn.model = part.text('model', 'modelID') ?? session.turn.model;
  // Some providers say "stop" after a call too, and the client goes on.
  if (reason === 'stop' && !calledTool) session.finish();
  if (reason === 'tool-calls' && !calledTool) session.noteGap();
  if (reason === 'length') session.cutShort(OUT_OF_OUTPUT);
}

function readError(error: Row, session: Session): void {
  const code = error.text('name');
  if (code === 'MessageOutputLengthError') session.cutShort(OUT_OF_OUTPUT);
  else if (code === 'MessageAbortedError') session.stop(INTERRUPTED);
  else
    session.block({
      message: error.text('data', 'message') ?? code ?? '',
      code,
      status: error.count('data', 'statusCode'),
    });
}

export const opencodeStream: TranscriptFormat = {
  marks: [{ sessionID: true, type: 'step_start|step_finish|text|tool_use|error' }],
  tools: TOOLS,
  limit: "The client's stream has no opening event, so it would look whole even if its first steps had been cut away.",
  read(row, session) {
    const [type, part] = [row.text('type'), row.at('part')];
    session.surface = 'headless';
    session.id ??= row.text('sessionID');
    if (type === 'step_start') {
      session.opened = true;
      session.callsBeforeStep = session.turn.toolCalls;
      if (session.turn.began) session.work();
    }
    if (type === 'step_finish' && !session.opened) session.noteGap();
    if (type === 'text') session.say(part.text('text') ?? '');
    if (type === 'tool_use') readTool(part, session);
    if (type === 'step_finish') readStepEnd(part, session);
    if (type === 'error') readError(row.at('error'), session);
    session.stamp(row.count('timestamp'));
  },
};
