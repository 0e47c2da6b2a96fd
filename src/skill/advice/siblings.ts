import type { Skill } from '../read.js';
import { estimateTokens, linesOf, termsOf } from './text.js';

export interface Overlap {
  sibling: Skill;
  /** Of the two descriptions' words. */
  percent: number;
  /** Example requests that both put in quotes. */
  phrases: string[];
}

export interface SharedBlock {
  line: number;
  lines: number;
  tokens: number;
  names: string[];
}

const COMPARED_CHARACTERS = 4096;
const QUOTED = /["“「]([^"“”「」\n]{4,60})["”」]/g;

/** Skills that may be installed together. Two of one name are copies of one skill, and are not compared. */
export class Siblings {
  private readonly wording = new Map<Skill, { terms: Set<string>; phrases: Set<string> }>();
  private readonly namesByLine = new Map<string, Set<string>>();

  constructor(skills: readonly Skill[]) {
    for (const skill of skills) {
      const description = skill.description?.slice(0, COMPARED_CHARACTERS) ?? '';
      const quoted = [...description.matchAll(QUOTED)].map(([, phrase = '']) => phrase.trim().toLowerCase());
      const phrases = new Set(quoted.filter((phrase) => termsOf(phrase).size > 1));
      this.wording.set(skill, { terms: termsOf(description), phrases });
      for (const { text } of bodyLines(skill))
        this.namesByLine.set(text, (this.namesByLine.get(text) ?? new Set<string>()).add(skill.name));
    }
  }

  overlapsOf(skill: Skill): Overlap[] {
    const own = this.wording.get(skill);
    if (!own || own.terms.size === 0) return [];
    const [terms, phrases] = [[...own.terms], [...own.phrases]];
    return [...this.wording]
      .filter(([sibling]) => sibling.name !== skill.name)
      .map(([sibling, other]) => ({
        sibling,
        percent: Math.round(
          (200 * terms.filter((term) => other.terms.has(term)).length) / (terms.length + other.terms.size),
        ),
        phrases: phrases.filter((phrase) => other.phrases.has(phrase)),
      }));
  }

  /** Each stretch of the body whose every line another skill has too. */
  sharedBlocksOf(skill: Skill): SharedBlock[] {
    const blocks: SharedBlock[] = [];
    let open: SharedBlock | undefined;
    for (const { text, number } of bodyLines(skill)) {
      const owners = this.namesByLine.get(text) ?? new Set<string>();
      const continuing = open?.names.filter((name) => owners.has(name)) ?? [];
      if (open && continuing.length > 0) {
        open.names = continuing;
        open.lines = number - open.line + 1;
        open.tokens += estimateTokens(text);
        continue;
      }
      const names = [...owners].filter((name) => name !== skill.name);
      open = names.length > 0 ? { line: number, lines: 1, tokens: estimateTokens(text), names } : undefined;
      if (open) blocks.push(open);
    }
    return blocks;
  }
}

function bodyLines({ header }: Skill) {
  return linesOf(header.body, header.bodyLine)
    .map(({ text, number }) => ({ text: text.trim(), number }))
    .filter(({ text }) => text !== '');
}
