import { type GitHub, KeptComment } from '../../github/index.js';
import type { Messages } from '../../messages/index.js';
import { paragraphs } from '../bot.js';
import { type Exposure, leakWarning } from '../leaks.js';

const STATE = /^<!-- exposed:([a-z -]*)-->\n/;
const STATUS = '<!-- status -->\n';

/**
 * Intake's one comment: a warning about leaks, then the state of the submission. The warning outlives the
 * redaction and every later edit, because the issue's history does.
 */
export class IntakeComment {
  private readonly exposed: Set<string>;
  private status: string;

  private constructor(
    private readonly kept: KeptComment,
    private readonly messages: Messages,
  ) {
    const text = kept.text ?? '';
    this.exposed = new Set(STATE.exec(text)?.[1]?.match(/\S+/g));
    this.status = text.includes(STATUS) ? text.slice(text.indexOf(STATUS) + STATUS.length) : '';
  }

  static async find(github: GitHub, issue: number, messages: Messages): Promise<IntakeComment> {
    return new IntakeComment(await KeptComment.find(github, issue, 'intake'), messages);
  }

  async warnOf(exposures: readonly Exposure[]): Promise<void> {
    if (exposures.every((exposure) => this.exposed.has(exposure))) return;
    for (const exposure of exposures) this.exposed.add(exposure);
    await this.say(this.status);
  }

  async say(status: string): Promise<void> {
    this.status = status;
    const state = `<!-- exposed: ${[...this.exposed].sort().join(' ')} -->`;
    const warning = this.exposed.size > 0 && leakWarning([...this.exposed], 'issue', this.messages);
    await this.kept.write(paragraphs(state, warning, STATUS + status).trimEnd());
  }
}
