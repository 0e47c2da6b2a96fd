import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stateFolder } from '../exec/user-folders.js';
import { canonical } from '../format/values.js';
import { replaceFile } from '../registry/write.js';

/** What was answered to this question before, or else what `ask` gives, which is kept. No answer is not kept. */
export async function replyTo(
  question: object,
  ask: () => Promise<string | undefined>,
  fresh = false,
): Promise<string | undefined> {
  const folder = join(stateFolder(), 'replies');
  const file = join(folder, createHash('sha256').update(canonical(question)).digest('hex'));
  if (!fresh && existsSync(file)) return readFileSync(file, 'utf8');
  const reply = await ask();
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (reply !== undefined) replaceFile(file, reply);
  return reply;
}
