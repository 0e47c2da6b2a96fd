import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { stateFolder } from '../../exec/user-folders.js';
import { shortHash } from '../../format/layout.js';
import type { Config } from '../../format/types.js';
import { isRecord } from '../../format/values.js';
import { scrubValue } from '../../privacy/index.js';
import { replaceFile } from '../../registry/write.js';
import type { Answers } from '../questions.js';

/** The answers of an unfinished interview. They are kept outside the registry, so that they are never committed. */
export class Draft {
  readonly path: string;
  answers: Answers = {};
  /** The id of an answer that was only half typed. */
  unfinished: string | undefined;
  /** False if the last attempt to write it failed. */
  isSaved = true;

  /** Each registry, and each way of starting, has a draft of its own. */
  constructor(
    root: string,
    start: string,
    private readonly privacy: Config['privacy'],
  ) {
    this.path = join(stateFolder(), 'drafts', `${shortHash(`${resolve(root)}\0${start}`)}.json`);
    try {
      const { answers, unfinished } = JSON.parse(readFileSync(this.path, 'utf8'));
      const entries = isRecord(answers) ? Object.entries(answers) : [];
      this.answers = Object.fromEntries(
        entries.filter((entry): entry is [string, string] => typeof entry[1] === 'string'),
      );
      this.unfinished = typeof unfinished === 'string' ? unfinished : undefined;
    } catch {
      // There is no draft, or none that can be used.
    }
  }

  get size(): number {
    return Object.keys(this.answers).length;
  }

  /** A draft that cannot be written must not end the interview. */
  save(id: string, answer: string, isFinished = true): void {
    this.answers[id] = answer;
    if (!isFinished) this.unfinished = id;
    else if (this.unfinished === id) this.unfinished = undefined;
    try {
      mkdirSync(dirname(this.path), { recursive: true, mode: 0o700 });
      const answers = scrubValue(this.answers, this.privacy).value;
      replaceFile(this.path, `${JSON.stringify({ answers, unfinished: this.unfinished }, null, 2)}\n`);
      this.isSaved = true;
    } catch {
      this.isSaved = false;
    }
  }

  discard(): void {
    this.answers = {};
    this.unfinished = undefined;
    try {
      rmSync(this.path);
    } catch {
      // It was never written.
    }
  }
}
