import { isFolderNote, stemOf } from '../../format/layout.js';
import { readStored } from '../../format/read.js';
import type { SourceFile } from '../../format/source-file.js';
import type { Plan } from '../../format/types.js';
import type { RegistryContext } from '../registry/context.js';
import type { CrossFileRule, Entry } from '../rule.js';
import { compareVersionsOf, type Difference } from './difference.js';
import { type Outside, type Role, rolesOf, type Written } from './other-files.js';

/** What git knows about a change, apart from the files that it adds or touches. */
export interface Change {
  /** The merge base's version of each registry file that the change touches, moves or deletes. */
  before: readonly SourceFile[];
  /** Each version of a registry file that a commit of the change wrote. */
  history: readonly Written[];
  /** The message of each of its commits. */
  messages: readonly Written[];
  /** The changed paths outside the registry's folders, from the top of the repository. */
  otherPaths: readonly string[];
  outside: Outside;
  /** The git repositories that it adds, other than proper submodules outside the registry's folders. */
  clones: readonly SourceFile[];
  publishedPlan(id: string): Plan | undefined;
  /** When a published plan reached the base, in milliseconds since 1970. */
  publishedAt(id: string): number;
}

export interface Revision {
  before: Entry;
  /** Absent if the report or plan is gone. */
  after?: Entry | undefined;
  difference?: Difference | undefined;
}

export type ChangeRule = CrossFileRule<ChangeContext>;

const NEVER_EVIDENCE = ['stray-file', 'foreign-format'];

/** Matches what a change had before with what it has now, by id. */
export class ChangeContext {
  readonly revisions: Revision[] = [];
  /** Merged reports and plans that had a Reading error, and are deleted rather than repaired. */
  readonly lost: SourceFile[] = [];
  /** Reports and plans that the base does not have. */
  readonly added: ReadonlySet<Entry>;
  /** What each file outside the registry's folders is taken for. Without an entry, it is not read. */
  readonly roles: ReadonlyMap<SourceFile, Role>;

  constructor(
    readonly change: Change,
    readonly registry: RegistryContext,
    /** Every file that the change adds or touches, readable or not. */
    readonly touched: readonly SourceFile[],
  ) {
    const judged = registry.contents.entries.filter((entry) => entry.judged);
    const byStem = new Map(touched.map((file) => [stemOf(file.path), file]));
    const byId = new Map(judged.map((entry) => [entry.value.id, entry.file]));
    const repaired = new Set<SourceFile>();
    for (const file of change.before) {
      const { stored, problems, text } = readStored(file);
      if (stored) {
        this.revisions.push(this.revise({ ...stored, file, judged: false }));
        continue;
      }
      const id = /"id"\s*:\s*"([^"]+)"/.exec(text)?.[1];
      const successor = byStem.get(stemOf(file.path)) ?? byId.get(id ?? '');
      if (successor) repaired.add(successor);
      else if (id && !isFolderNote(file) && !problems.some(({ rule }) => NEVER_EVIDENCE.includes(rule)))
        this.lost.push(file);
    }
    const revised = new Set(this.revisions.map((revision) => revision.after));
    this.added = new Set(judged.filter((entry) => !revised.has(entry) && !repaired.has(entry.file)));
    this.roles = rolesOf(change.outside, touched.length + change.history.length > 0);
  }

  private revise(before: Entry): Revision {
    const namesakes = this.registry.byId[before.kind].get(before.value.id) ?? [];
    const differenceTo = (after: Entry) => compareVersionsOf(before, after, this.registry.contents.config);
    // An untouched namesake only stands in for a deleted file if it says the same.
    const after =
      namesakes.find((entry) => entry.file.path === before.file.path) ??
      namesakes.find((entry) => differenceTo(entry).rewritten === undefined) ??
      namesakes.find((entry) => entry.judged);
    if (after || namesakes.length === 0) return { before, after, difference: after && differenceTo(after) };

    // Two changes that were each valid brought one id to the base twice. A new id for one of them is the only way out.
    const withOldId = (entry: Entry) => ({ ...entry, value: { ...entry.value, id: before.value.id } }) as Entry;
    const renamed = this.registry.contents.entries.find(
      (entry) => entry.judged && entry.kind === before.kind && differenceTo(withOldId(entry)).rewritten === undefined,
    );
    return { before, after: renamed, difference: renamed && differenceTo(withOldId(renamed)) };
  }
}
