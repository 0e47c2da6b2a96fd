import { wordingKey } from '../format/spelling.js';
import type { Report, Run } from '../format/types.js';
import { causeOf, companyOf } from './causes.js';

const SOME_SKILLS = [''];

/**
 * Cuts reports down to what the counts, verdicts and queue need. An overview shows none of a report's prose, so that
 * need be neither kept in memory nor scanned for secrets. Tasks and checks become numbers, equal where they were equal.
 */
export class Outliner {
  /** Every text of a user's that is still in an outline. These have to be scanned. */
  readonly kept = new Set<string | undefined>();
  readonly #numbers = new Map<string, string>();

  outline(report: Report): Report {
    const { skill, client, block, discovery, install, listing, follows } = report;
    const { digest, rawDigest, commit, committedAt } = skill;
    this.kept.add(report.id).add(skill.name).add(skill.source).add(follows?.report);
    this.kept.add(client.name).add(client.version).add(client.model);
    this.kept.add(discovery?.defect).add(install?.defect).add(listing?.defect);
    if (install?.extraSetup) this.kept.add(JSON.stringify(install.extraSetup));
    return {
      schemaVersion: 1,
      id: report.id,
      testedAt: report.testedAt,
      skill: { name: skill.name, source: skill.source, digest, rawDigest, commit, committedAt },
      client: {
        name: client.name,
        version: client.version,
        os: client.os,
        model: client.model,
        surface: client.surface,
        otherSkills: companyOf(report) === 'alone' ? undefined : SOME_SKILLS,
      },
      block: block && { kind: block.kind, message: '' },
      discovery: discovery && {
        status: discovery.status,
        cause: causeOf(report, 'discovery'),
        defect: discovery.defect,
      },
      install: install && {
        status: install.status,
        extraSetup: install.extraSetup,
        scope: install.scope,
        method: install.method,
        cause: causeOf(report, 'install'),
        defect: install.defect,
      },
      listing: listing && { status: listing.status, cause: causeOf(report, 'listing'), defect: listing.defect },
      runs: report.runs?.map((run) => this.#run(run)),
      follows,
      limits: [],
      withdrawn: report.withdrawn && { reason: '' },
    };
  }

  #run({ task, baseline, block, selection, outcome, usage }: Run): Run {
    this.kept.add(task.plan);
    return {
      task: {
        text: this.#numberOf(task.text),
        fidelity: task.fidelity,
        naming: task.naming,
        expect: task.expect,
        laterTurn: task.laterTurn,
        context: task.context && wordingKey(task.context) && this.#numberOf(task.context),
        plan: task.plan,
      },
      baseline,
      block: block && { kind: block.kind, stage: block.stage, message: '' },
      selection: selection && { status: selection.status, evidence: '' },
      outcome: outcome && {
        status: outcome.status,
        summary: '',
        checks: outcome.checks?.map(({ text, met }) => ({ text: this.#numberOf(text), met })),
      },
      usage,
    };
  }

  #numberOf(text: string): string {
    let number = this.#numbers.get(text);
    if (number === undefined) {
      const key = `\0${wordingKey(text)}`;
      number = this.#numbers.get(key) ?? String(this.#numbers.size);
      this.#numbers.set(key, number).set(text, number);
    }
    return number;
  }
}
