import { listedAsXml } from '../listing.js';
import type { Row } from '../transcript/row.js';
import { INTERRUPTED, OUT_OF_OUTPUT, type Session, type TranscriptFormat } from '../transcript/session.js';

export const TOOLS = {
  read: ['read'],
  search: ['grep', 'find', 'ls'],
  write: ['write', 'edit'],
  command: ['bash', 'powershell'],
};

/** The client exits with 0 after an error too, so only the last message says how the run ended. */
function readAssistant(message: Row, session: Session): void {
  const reason = message.text('stopReason');
  if (reason === 'aborted') session.stop(INTERRUPTED);
  else if (reason === 'error') session.block({ message: message.text('errorMessage') ?? '' });
  else {
    const calls = message.items('content').filter((block) => block.text('type') === 'toolCall');
    session.say(message.content('content'));
    for (const call of calls) session.call(call.text('id'), call.text('name'), call.at('arguments'));
    session.turn.model = message.text('responseModel') ?? message.text('model');
    session.addTokens(message.count('usage', 'totalTokens'));
    if (reason === 'length') session.cutShort(OUT_OF_OUTPUT);
    else if (reason === 'stop' && calls.length === 0) session.finish();
  }
}

/** The client replaces `/skill:name` with the skill's text, and keeps only the rest of what was typed. */
function readUser(text: string, session: Session): void {
  const [, name, location] = /^<skill name="([^"]+)" location="([^"]+)">/.exec(text) ?? [];
  session.prompt(
    name ? `/skill:${name} ${text.slice(text.lastIndexOf('</skill>') + '</skill>'.length).trim()}`.trim() : text,
  );
  if (name) session.inject(name, location);
}

/** The stream and a saved session have the same messages, in events of another name. */
export const piEvents: TranscriptFormat = {
  marks: [
    { type: 'session', version: true, cwd: true },
    { type: 'message_end', 'message.role': true },
    { type: 'message', parentId: true, 'message.role': true },
  ],
  tools: TOOLS,
  silentCall: { prefix: '/skill:', loadsIfOffered: false },
  read(row, session) {
    const [type, message] = [row.text('type'), row.at('message')];
    if (type === 'session') {
      session.opened = true;
      session.id = row.text('id');
    }
    if (type === 'agent_start') session.surface = 'headless';
    if (type !== 'message_end' && type !== 'message') return;
    const [role, text, sections] = [message.text('role'), message.content('content'), message.at('sections')];
    // Without a list, the project's skills were skipped, as they are until the project is approved.
    if (role === 'system' && sections.has('cwd')) {
      const list = sections.text('skills');
      const offered = listedAsXml(list ?? '');
      if (list === undefined || offered.length > 0) session.offer(offered);
    }
    if (role === 'user') readUser(text, session);
    if (role === 'assistant') readAssistant(message, session);
    if (role === 'toolResult') session.result(message.text('toolCallId'), { ok: !message.is('isError'), output: text });
    session.stamp(message.count('timestamp'));
  },
};
