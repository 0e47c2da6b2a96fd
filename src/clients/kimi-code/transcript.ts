import { parseRow } from '../transcript/row.js';
import type { TranscriptFormat } from '../transcript/session.js';

export const TOOLS = {
  skill: ['Skill'],
  read: ['Read'],
  search: ['Glob', 'Grep'],
  write: ['Write', 'Edit'],
  web: ['FetchURL', 'WebSearch'],
  command: ['Bash'],
  agent: ['Agent', 'AgentSwarm'],
};

/** A result has no status, so only its words say that a skill or a file arrived. */
const ARRIVED = /^Skill ".*" loaded|^\s*\d+\t/m;

/** An error that ends the run is only on stderr. The hint is written after a run that ended normally. */
export const kimiStream: TranscriptFormat = {
  marks: [{ role: 'meta', type: 'system.version|session.resume_hint' }],
  tools: TOOLS,
  limit: "The client's stream does not show whether the answer was cut off at the model's limit of output.",
  // Only an interactive session expands such a call, so a headless one that ignores it is no miss.
  silentCall: { prefix: '/skill:', loadsIfOffered: false },
  read(row, session) {
    const [role, type, id, text] = [
      row.text('role'),
      row.text('type'),
      row.text('tool_call_id'),
      row.content('content'),
    ];
    session.surface = 'headless';
    if (type === 'system.version') {
      session.opened = true;
      session.version = row.text('version');
    }
    if (role === 'assistant') session.say(text);
    for (const call of row.items('tool_calls'))
      session.call(call.text('id'), call.text('function', 'name'), parseRow(call.text('function', 'arguments') ?? ''));
    if (role === 'tool') {
      const asked = session.turn.pending.get(id);
      session.result(id, { ok: !asked || asked.command !== undefined || ARRIVED.test(text), output: text });
    }
    if (type === 'turn.step.retrying')
      session.noteError({ message: row.text('error_message') ?? '', status: row.count('status_code') });
    if (type === 'session.resume_hint') {
      session.id = row.text('session_id');
      session.finish();
    }
  },
};
