import { readDate } from '../format/dates.js';
import { InputError } from '../format/errors.js';
import { normaliseClientName } from '../format/known-clients.js';
import { quote } from '../format/problem.js';
import { PATTERNS } from '../format/schemas/parts.js';
import { normaliseSource, sameWord, trimInvisible } from '../format/spelling.js';
import { isExactVersion, normaliseVersion } from '../format/versions.js';
import { valuesOf } from '../format/vocabulary.js';
import { findLeaks } from '../privacy/index.js';

interface Fact {
  flag: string;
  about: string;
  /** The value as the format writes it, or nothing if it is not one. */
  read(typed: string): string | undefined;
}

const provided = (value: string, valid: boolean) => (valid ? value : undefined);

/** What a person can add to a file that lacks it. */
export const FACTS = {
  skill: {
    flag: '--skill',
    about: "the skill's name, as in its SKILL.md",
    read: (typed) => trimInvisible(typed) || undefined,
  },
  source: {
    flag: '--source',
    about: 'where the skill is published: owner/repo, npm:package or an https address',
    read: (typed) => provided(normaliseSource(typed), new RegExp(PATTERNS.source).test(normaliseSource(typed))),
  },
  client: {
    flag: '--client',
    about: 'the client, such as claude-code or codex',
    // As a slug, a secret would no longer look like one.
    read: (typed) => (findLeaks(typed).length > 0 ? undefined : normaliseClientName(typed)),
  },
  clientVersion: {
    flag: '--client-version',
    about: "the client's exact version, such as 0.177.3",
    read: (typed) => provided(normaliseVersion(typed), isExactVersion(normaliseVersion(typed))),
  },
  task: {
    flag: '--task',
    about: 'the task, exactly as it was sent',
    read: (typed) => provided(typed, typed.trim() !== ''),
  },
  testedAt: {
    flag: '--tested-at',
    about: 'the day of the test, as YYYY-MM-DD',
    read(typed) {
      const reading = readDate(typed);
      return 'date' in reading ? reading.date : undefined;
    },
  },
  outcome: {
    flag: '--outcome',
    about: `how the task ended: ${valuesOf('outcome').join(', ')}`,
    read: (typed) => sameWord(typed, valuesOf('outcome')),
  },
  expect: {
    flag: '--expect',
    about: 'select, or ignore for a task that the skill should stay out of',
    read: (typed) => sameWord(typed, valuesOf('expect')),
  },
} satisfies Record<string, Fact>;

export type FactName = keyof typeof FACTS;
export type GivenFacts = Partial<Record<FactName, string>>;

export class MissingFactsError extends InputError {
  constructor(readonly missing: readonly FactName[]) {
    const lines = missing.map((name) => `  ${FACTS[name].flag}: ${FACTS[name].about}`);
    super(
      [
        'The file does not say everything that is needed, and nothing is guessed. Run the command again with:',
        ...lines,
      ].join('\n'),
    );
  }
}

/** Joins what a file says with what the person gave. The file wins: a flag only fills a gap. */
export class Facts {
  /** For the person: the flags that were not used, and why. */
  readonly notes = new Set<string>();
  private readonly given: GivenFacts = {};

  constructor(typed: GivenFacts) {
    for (const name of Object.keys(FACTS) as FactName[]) {
      const text = typed[name];
      if (text === undefined) continue;
      this.given[name] = FACTS[name].read(text);
      if (this.given[name] === undefined)
        throw new InputError(`${FACTS[name].flag} is ${quote(text)}, but must be ${FACTS[name].about}.`);
    }
  }

  /** A fact that may stay unknown. A value in the file that is no such fact, like the version "latest", is a gap. */
  optional(name: FactName, inFile?: string): string | undefined {
    const stated = inFile === undefined ? undefined : FACTS[name].read(inFile);
    const given = this.given[name];
    if (stated !== undefined && given !== undefined && stated !== given) {
      this.notes.add(`${FACTS[name].flag} was not used, because the file says ${quote(stated)}.`);
    }
    return stated ?? given;
  }

  /** Takes what the file says of each needed fact, and asks for all the missing ones at once. */
  need<Name extends FactName>(inFile: Record<Name, string | undefined>): Record<Name, string> {
    const facts = (Object.keys(inFile) as Name[]).map((name) => [name, this.optional(name, inFile[name])] as const);
    const missing = facts.filter(([, value]) => value === undefined).map(([name]) => name);
    if (missing.length > 0) throw new MissingFactsError(missing);
    return Object.fromEntries(facts) as Record<Name, string>;
  }
}
