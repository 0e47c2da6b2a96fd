import type { Row } from '../transcript/row.js';
import { OUT_OF_OUTPUT, OUT_OF_TURNS, type Session } from '../transcript/session.js';

export const isSubagent = (row: Row) => row.is('isSidechain') || row.has('parent_tool_use_id');

export const namesIn = (rows: readonly Row[]) => rows.flatMap((row) => row.text() ?? []).map((name) => ({ name }));

export function readAssistant(row: Row, session: Session, inSubagent = isSubagent(row)): void {
  const message = row.at('message');
  if (message.text('model') === '<synthetic>') {
    const code = row.text('error');
    if (inSubagent || !(code || row.is('isApiErrorMessage'))) return;
    const status = row.count('api_error_status') ?? row.count('apiErrorStatus');
    if (code === 'max_output_tokens') session.cutShort(OUT_OF_OUTPUT);
    else session.block({ message: message.content('content'), code, status });
    return;
  }
  session.work();
  for (const block of message.items('content')) {
    if (block.text('type') === 'text' && !inSubagent) session.say(block.text('text') ?? '');
    if (block.text('type') === 'tool_use') session.call(block.text('id'), block.text('name'), block.at('input'));
  }
  if (inSubagent) return;
  session.turn.model = message.text('model') ?? session.turn.model;
  if (message.text('stop_reason') === 'end_turn' && session.turn.answer !== '') session.finish();
}

/** Whether the row held results, rather than words. */
export function readToolResults(row: Row, session: Session): boolean {
  const results = row.items('message', 'content').filter((block) => block.text('type') === 'tool_result');
  for (const block of results)
    session.result(block.text('tool_use_id'), { ok: !block.is('is_error'), output: block.content('content') });
  return results.length > 0;
}

/** The `subtype` says "success" after an API error too. */
function readResult(row: Row, session: Session): void {
  session.took(row.count('duration_ms'));
  session.addTokens(
    row.at('usage').sum('input_tokens', 'cache_creation_input_tokens', 'cache_read_input_tokens', 'output_tokens'),
  );
  const subtype = row.text('subtype');
  if (subtype === 'error_max_turns') session.stop(OUT_OF_TURNS);
  else if (subtype === 'error_max_budget_usd')
    session.stop('The client stopped the run at the budget that the tester set.');
  else if (row.text('terminal_reason')?.match(/^aborted|hook/))
    session.stop('The run was interrupted, or a hook stopped it.');
  else if (!row.is('is_error') && subtype === 'success') session.finish();
  else if (!session.turn.ending || session.turn.ending.how === 'finished') {
    const message =
      row.text('result') ?? row.items('errors')[0]?.text() ?? row.text('error', 'message') ?? subtype ?? '';
    session.block({ message, status: row.count('api_error_status') });
  }
}

export function readRetry(status: number | undefined, code: string | undefined, session: Session): void {
  const cause = [status && `HTTP ${status}`, code].filter(Boolean).join(', ') || 'no connection';
  session.noteError({ message: `The client was still retrying a failed request (${cause}).`, status, code });
}

/** One event of Claude Code's headless stream, which other clients have taken over. */
export function readStreamEvent(row: Row, session: Session): void {
  const type = row.text('type');
  session.id ??= row.text('session_id');
  session.surface = 'headless';
  if (type === 'system' && row.text('subtype') === 'init') {
    session.opened = true;
    session.prompt(undefined);
    session.turn.model = row.text('model');
  }
  if (row.has('parent_tool_use_id')) session.turn.subagents.delete(row.text('parent_tool_use_id'));
  if (row.text('subtype') === 'api_retry') readRetry(row.count('error_status'), row.text('error'), session);
  if (type === 'assistant') readAssistant(row, session);
  if (type === 'user') readToolResults(row, session);
  if (type === 'result') readResult(row, session);
  session.stamp(row.text('timestamp') ?? row.text('written_at'));
}
