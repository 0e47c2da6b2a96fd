import { createReadStream, statSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { decode, encode, encodingProblem } from '../../format/encoding.js';
import { CannotRunError, InputError } from '../../format/errors.js';
import { LIMITS } from '../../format/limits.js';
import { plural } from '../../messages/en/words.js';
import { en } from '../../messages/index.js';
import { type Leak, type PrivacyOptions, scrub } from '../../privacy/index.js';
import { listFiles, locate, namedFiles } from '../../registry/files.js';
import { loadConfig } from '../../registry/load.js';
import { replaceFile } from '../../registry/write.js';
import { terminalText } from '../../render/terminal.js';
import { command, type RootOption } from '../command.js';
import { tell } from '../output.js';

export default command('scrub', 'redact credentials and personal data in any text', [
  'skill-compat scrub --write my-report.json',
  'skill-compat scrub --write',
  'skill-compat scrub < client.log > safe.log',
])
  .argument('[files...]', 'default: standard input, or with --write every file of the registry')
  .option('--write', 'replace the files, rather than print the result')
  .action(async (names: string[], { root, write }: RootOption & { write?: boolean }) => {
    const { privacy } = await loadConfig(root);
    const inputs = inputsOf(root, names, write === true);
    let leaks: Leak[] = [];
    for (const input of inputs) {
      try {
        leaks = leaks.concat(await scrubOne(input, privacy, write === true));
      } catch (error) {
        // One file that cannot be read must not leave the leaks in the others.
        if (!(error instanceof InputError)) throw error;
        tell(error.message);
        process.exitCode = 1;
      }
    }
    if (leaks.some((leak) => leak.category === 'secret'))
      tell('If a credential was ever pushed or posted, revoke it: redacting does not take it back.');
    if (!process.exitCode)
      tell(
        `${leaks.length === 0 ? 'Found nothing to redact. ' : ''}Scanning does not replace reading: read the text before you publish it.`,
      );
  });

interface Input {
  path: string;
  /** Absent for standard input. */
  location?: string;
}

const STDIN: Input = { path: 'Standard input' };

function inputsOf(root: string, names: readonly string[], write: boolean): Input[] {
  if (names.length === 0 && write) return listFiles(root).filter((file) => !file.link);
  if (names.length === 0 && process.stdin.isTTY) {
    throw new CannotRunError('Name the files to scrub, pipe text in, or add --write to scrub the whole registry.');
  }
  return (names.length === 0 ? ['-'] : names).flatMap((name): Input[] => {
    if (name === '-') return [STDIN];
    const location = locate(root, name);
    if (!statSync(location).isDirectory()) return [{ path: name, location }];
    return namedFiles(root, [name], listFiles(root)).filter((file) => !file.link);
  });
}

async function scrubOne(
  { path, location }: Input,
  privacy: PrivacyOptions | undefined,
  write: boolean,
): Promise<Leak[]> {
  if (location && statSync(location).size > LIMITS.scrubBytes) throw tooLarge(path);
  const decoded = decode(await readAll(location ? createReadStream(location) : process.stdin, path));
  // In an unknown encoding, a label such as 密钥 cannot be seen, and a redaction could cut a character in half.
  const problem = decoded.valid ? undefined : encodingProblem(decoded);
  if (problem) {
    const { message, remedy } = en.finding(problem);
    throw new InputError(`${path} was not scrubbed. ${message} ${remedy}`);
  }

  const { text, leaks } = scrub(decoded.text, privacy);
  if (!write || !location)
    process.stdout.write(process.stdout.isTTY ? terminalText(text) : encode(text, decoded.encoding));
  else if (leaks.length > 0) replaceFile(location, encode(text, decoded.encoding));
  if (leaks.length > 0)
    tell(
      `${path}: redacted ${plural(leaks.length, 'value')} (${[...new Set(leaks.map((leak) => leak.kind))].join(', ')}).`,
    );
  return leaks;
}

async function readAll(stream: Readable, path: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > LIMITS.scrubBytes) throw tooLarge(path);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function tooLarge(path: string): InputError {
  return new InputError(
    `${path} is over ${LIMITS.scrubBytes / 1024 / 1024} MiB, and was not scrubbed. Scrub the excerpt that you mean to publish.`,
  );
}
