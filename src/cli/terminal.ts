import { PassThrough } from 'node:stream';
import { log, select, text } from '@clack/prompts';
import {
  Cancelled,
  type ChoiceQuestion,
  Refusal,
  type Respondent,
  readAnswer,
  type TextQuestion,
} from '../app/questions.js';
import { terminalLine } from '../render/terminal.js';
import { printable } from './output.js';

/** Stands for a line break while a text is edited on one line. */
const LINE_BREAK = '␤';
const PASTE = { report: '\u001b[?2004h', stopReporting: '\u001b[?2004l', start: '\u001b[200~', end: '\u001b[201~' };
const CANCEL_KEYS = ['\u0003', '\u0004', '\u001b'];

/** Questions may quote a plan, which is a stranger's text. */
const shown = (line: string) => terminalLine(printable(line));

export class Terminal implements Respondent {
  constructor(
    private readonly keyboard: NodeJS.ReadStream,
    private readonly output: NodeJS.WriteStream,
    private readonly signal?: AbortSignal,
  ) {}

  show(title: string, body: string): void {
    log.step(printable(title), { output: this.output });
    log.message(printable(body), { output: this.output });
  }

  async text(question: TextQuestion): Promise<string> {
    const unfolded = (typed = '') => typed.replaceAll(LINE_BREAK, '\n');
    let isCancelled = false;
    // The prompt forgets its text when it is cancelled, so it is submitted instead, and the text is kept.
    const submitInstead = () => {
      isCancelled = true;
      return '\r';
    };
    const answer = await this.withKeys(submitInstead, (input) =>
      text({
        message: shown(question.message),
        placeholder: question.example && `such as ${question.example}`,
        initialValue: question.initial?.replaceAll('\n', LINE_BREAK),
        validate(typed) {
          const value = isCancelled ? '' : readAnswer(question, unfolded(typed));
          return value instanceof Refusal ? value.reason : undefined;
        },
        input,
        output: this.output,
      }),
    );
    const typed = typeof answer === 'string' ? unfolded(answer) : '';
    const value = readAnswer(question, typed);
    if (isCancelled || typeof answer !== 'string' || value instanceof Refusal) throw new Cancelled(typed);
    return value;
  }

  async choose<Value extends string>({ message, choices, initial }: ChoiceQuestion<Value>): Promise<Value> {
    const options = choices.map(({ value, label, hint }) => ({
      value,
      label: shown(label),
      hint: hint && shown(hint),
    }));
    const answer = await this.withKeys(
      () => '\u0003',
      (input) =>
        select<string>({
          message: shown(message),
          options,
          initialValue: initial,
          maxItems: 10,
          input,
          output: this.output,
        }),
    );
    if (typeof answer !== 'string') throw new Cancelled();
    return answer as Value;
  }

  /** Passes keys on to a prompt. A line break inside a paste is text: as Enter, it would answer the next questions too. */
  private async withKeys<Result>(
    onCancel: () => string,
    prompt: (input: PassThrough) => Promise<Result>,
  ): Promise<Result> {
    const input = new PassThrough();
    let isPasting = false;
    const cancel = () => input.write(onCancel());
    const forward = (keys: string) => {
      if (!isPasting && CANCEL_KEYS.includes(keys)) return void cancel();
      for (const part of keys
        .replaceAll(PASTE.start, `\0${PASTE.start}\0`)
        .replaceAll(PASTE.end, `\0${PASTE.end}\0`)
        .split('\0')) {
        if (part === PASTE.start || part === PASTE.end) isPasting = part === PASTE.start;
        else input.write(isPasting ? part.replace(/\r\n?|\n/g, LINE_BREAK) : part);
      }
    };
    this.keyboard.setRawMode(true).setEncoding('utf8').on('data', forward).on('end', cancel).resume();
    this.signal?.addEventListener('abort', cancel);
    this.output.write(PASTE.report);
    try {
      return await prompt(input);
    } finally {
      this.output.write(PASTE.stopReporting);
      this.signal?.removeEventListener('abort', cancel);
      this.keyboard.off('data', forward).off('end', cancel).setRawMode(false).pause();
    }
  }
}
