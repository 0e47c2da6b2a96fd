import { between } from '../listing.js';
import type { Row } from '../transcript/row.js';
import type { Session, TranscriptFormat } from '../transcript/session.js';
import { baseFolderIn } from '../transcript/skill-loads.js';
import { TOOLS } from './transcript.js';

/** The client replaces `/name` with the skill's text, and puts the rest of what was typed at the end. */
function readUser(text: string, session: Session): void {
  const folder = text.startsWith('Base directory') ? baseFolderIn(text) : undefined;
  const name = folder?.split(/[\\/]/).at(-1);
  const rest = between(text.slice(text.lastIndexOf('<skill-args>')), '<skill-args>', '</skill-args>');
  session.prompt((name ? `/${name} ${rest}` : text).trim());
  if (name) session.inject(name, folder);
}

function readAssistant(row: Row, session: Session): void {
  const parts = row.items('message', 'parts').filter((part) => !part.is('thought'));
  const calls = parts.filter((part) => part.has('functionCall')).map((part) => part.at('functionCall'));
  session.say(parts.map((part) => part.text('text') ?? '').join(''));
  for (const call of calls) session.call(call.text('id'), call.text('name'), call.at('args'));
  session.turn.model = row.text('model') ?? session.turn.model;
  session.addTokens(row.count('usageMetadata', 'totalTokenCount'));
  // No event ends a turn. The count of tokens comes only with a response that was not interrupted.
  if (calls.length === 0 && session.turn.answer !== '' && row.has('usageMetadata')) session.finish();
}

export const qwenHistory: TranscriptFormat = {
  marks: [
    { sessionId: true, parentUuid: true, 'message.parts': true },
    { sessionId: true, parentUuid: true, systemPayload: true },
  ],
  tools: TOOLS,
  silentCall: { prefix: '/', loadsIfOffered: false },
  limit: 'A saved session of this client does not show which skills it had.',
  read(row, session) {
    const [type, event] = [row.text('type'), row.at('systemPayload', 'uiEvent')];
    if (row.is('isSidechain')) return;
    session.id ??= row.text('sessionId');
    if (!row.has('parentUuid')) session.opened = true;
    // One with a subtype is the client's own, such as a notification.
    if (type === 'user' && !row.has('subtype')) readUser(row.content('message', 'parts'), session);
    if (type === 'assistant') readAssistant(row, session);
    for (const result of row.items('message', 'parts').map((part) => part.at('functionResponse'))) {
      const [output, error] = [result.text('response', 'output'), result.text('response', 'error')];
      if (result.has('name')) session.result(result.text('id'), { ok: !error, output: error ?? output ?? '' });
    }
    if (event.text('event.name') === 'qwen-code.api_error')
      session.noteError({ message: event.text('error_message') ?? '', status: event.count('status_code') });
    session.turn.version ??= row.text('version');
    session.stamp(row.text('timestamp'));
  },
};
