import { checksRequest, type Exhibit, readChecksReply } from '../../checks/judge.js';
import type { Model } from '../../harness/model.js';
import { asTexts, filesIn } from '../../harness/project-files.js';
import { type Answer, awaitsJudging, type Batch, saveBatch } from '../../journal/batch.js';
import { Blocked } from '../run/blocked.js';
import { applyResults } from './outcome.js';

export const exhibitOf = ({ text, files }: Answer): Exhibit => ({
  answer: text,
  filesWritten: files ? asTexts(filesIn(files)) : {},
});

/** Has a model judge the checks that the machine left open. After a block it asks nothing more. */
export class ModelJudge {
  blocked: Blocked | undefined;
  unclear = 0;
  /** The answers that were put to it by this command, so that one with no verdict is not paid for twice. */
  private readonly asked = new WeakSet<Answer>();

  constructor(readonly model: Model) {}

  async ask(request: string): Promise<{ text: string; model: string } | undefined> {
    const reply = this.blocked ? undefined : await this.model.ask(request);
    if (!reply || !('block' in reply)) return reply;
    this.blocked ??= new Blocked(`The judge is blocked, so the remaining checks are not judged: ${reply.block}`);
  }

  async judge(answer: Answer, batch: Batch): Promise<void> {
    const open = [...answer.checks.entries()].filter(([index]) => !answer.results?.[index]);
    if (this.blocked || this.asked.has(answer) || !awaitsJudging(answer) || open.length === 0) return;
    this.asked.add(answer);
    const assignment = { task: answer.run.task.text, inputFiles: answer.inputs };
    const texts = open.map(([, text]) => text);
    const reply = await this.ask(checksRequest(assignment, exhibitOf(answer), texts));
    if (!reply) return;
    const results = answer.checks.map((_, index) => answer.results?.[index] ?? null);
    for (const [place, verdict] of readChecksReply(reply.text, open.length).entries()) {
      const [index, text] = open[place] as [number, string];
      if (!verdict) continue;
      results[index] = { text, ...verdict, by: 'model' };
      answer.judge = reply.model;
    }
    if (results.includes(null)) this.unclear++;
    answer.results = results;
    applyResults(answer);
    saveBatch(batch);
  }
}
