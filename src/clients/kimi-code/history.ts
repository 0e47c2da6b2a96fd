import type { Row } from '../transcript/row.js';
import {
  INTERRUPTED,
  OUT_OF_OUTPUT,
  OUT_OF_TURNS,
  type Session,
  type TranscriptFormat,
} from '../transcript/session.js';
import { listed } from './listing.js';
import { kimiStream, TOOLS } from './transcript.js';

/** The client replaces `/skill:name` with the skill's text. */
function readPrompt(row: Row, session: Session): void {
  const origin = row.at('origin');
  const called = origin.text('skillName');
  if (called) session.prompt(`/skill:${called} ${origin.text('skillArgs') ?? ''}`.trim());
  else if (/^(?:user|plugin_command)$/.test(origin.text('kind') ?? '')) session.prompt(row.content('input'));
  for (const skill of called ? [origin] : origin.items('skillActivations'))
    session.inject(skill.text('skillName') ?? '', skill.text('skillPath'));
}

function readStep(event: Row, session: Session): void {
  const [type, id] = [event.text('type'), event.text('toolCallId')];
  if (event.text('part', 'type') === 'text') session.say(event.text('part', 'text') ?? '', '');
  if (type === 'tool.call') session.call(id, event.text('name'), event.at('args'));
  if (type === 'tool.result')
    session.result(id, { ok: !event.is('result', 'isError'), output: event.content('result', 'output') });
  session.addTokens(event.at('usage').sum('inputOther', 'inputCacheRead', 'inputCacheCreation', 'output'));
  if (event.text('finishReason') === 'max_tokens') session.cutShort(OUT_OF_OUTPUT);
}

function readEnd(row: Row, session: Session): void {
  const [reason, code] = [row.text('reason'), row.text('error', 'code')];
  session.took(row.count('durationMs'));
  if (reason === 'completed') session.finish();
  else if (code?.includes('max_steps')) session.stop(OUT_OF_TURNS);
  else if (reason !== 'failed') session.stop(INTERRUPTED);
  else {
    const status = row.count('error', 'details', 'statusCode');
    session.block({ message: row.text('error', 'message') ?? '', status, code });
  }
}

/** A session's `wire.jsonl`. Unlike the stream, it has the model, the tokens and the error that ended a run. */
export const kimiHistory: TranscriptFormat = {
  marks: [
    { type: 'metadata', protocol_version: true, created_at: true },
    { agentId: true, time: true, type: 'turn.prompt|context.append_\\w+' },
  ],
  tools: TOOLS,
  silentCall: kimiStream.silentCall,
  idInPath: /session_[\da-f-]{36}/,
  read(row, session) {
    const type = row.text('type');
    if (type === 'metadata') session.opened = true;
    if (type === 'profile.bind') {
      const offered = listed(row.text('systemPrompt') ?? '');
      if (offered.length > 0) session.offer(offered);
    }
    if (type === 'turn.prompt') {
      readPrompt(row, session);
      session.stamp(row.count('time'));
    }
    if (type === 'llm.request' && row.text('kind') === 'loop') session.turn.model = row.text('model');
    if (type === 'context.append_loop_event') readStep(row.at('event'), session);
    if (type === 'turn.ended') readEnd(row, session);
  },
};
