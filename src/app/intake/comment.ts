import { type GitHub, KeptComment } from '../../github/index.js';
import type { Leak } from '../../privacy/index.js';
import { REVOKE_FIRST } from '../../render/findings.js';
import { paragraphs } from '../bot.js';

type Exposure = Leak['category'] | 'title';

const STATE = /^<!-- exposed:([a-z -]*)-->\n/;
const STATUS = '<!-- status -->\n';

/**
 * Intake's one comment: a warning about leaks, then the state of the submission. The warning outlives the
 * redaction and every later edit, because the issue's history does.
 */
export class IntakeComment {
  private readonly exposed: Set<string>;
  private status: string;

  private constructor(private readonly kept: KeptComment) {
    const text = kept.text ?? '';
    this.exposed = new Set(STATE.exec(text)?.[1]?.match(/\S+/g));
    this.status = text.includes(STATUS) ? text.slice(text.indexOf(STATUS) + STATUS.length) : '';
  }

  static async find(github: GitHub, issue: number): Promise<IntakeComment> {
    return new IntakeComment(await KeptComment.find(github, issue, 'intake'));
  }

  get exists(): boolean {
    return this.kept.text !== undefined;
  }

  async warnOf(exposures: readonly Exposure[]): Promise<void> {
    if (exposures.every((exposure) => this.exposed.has(exposure))) return;
    for (const exposure of exposures) this.exposed.add(exposure);
    await this.say(this.status);
  }

  async say(status: string): Promise<void> {
    this.status = status;
    const state = `<!-- exposed: ${[...this.exposed].sort().join(' ')} -->`;
    await this.kept.write(paragraphs(state, this.warning(), STATUS + status).trimEnd());
  }

  private warning(): string | undefined {
    if (this.exposed.size === 0) return undefined;
    const isSecret = this.exposed.has('secret');
    const steps = [
      isSecret && `**${REVOKE_FIRST}**`,
      'Delete the edit history: open "edited" at the top of the issue, and delete each revision that holds it. No bot can do that for you.',
      this.exposed.has('title') &&
        "An old title stays in the issue's timeline. Only an administrator can remove that, by deleting the issue.",
      'Read the issue once more. A scan does not find everything.',
    ].filter(Boolean);
    return [
      isSecret ? '[!CAUTION]' : '[!WARNING]',
      `This issue held what looks like ${isSecret ? 'a credential' : 'personal data'}. What the scan finds is redacted in the issue and in anything committed, but it has been public.`,
      '',
      ...steps.map((step, index) => `${index + 1}. ${step}`),
    ]
      .map((line) => `> ${line}`.trimEnd())
      .join('\n');
  }
}
