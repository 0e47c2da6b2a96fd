import { isFolderNote } from '../format/layout.js';
import { isError } from '../format/problem.js';
import { readStored } from '../format/read.js';
import { type SourceFile, textOf } from '../format/source-file.js';
import type { Config, Stored } from '../format/types.js';
import { compareText } from '../format/values.js';
import type { Leak } from '../privacy/index.js';
import type { AnyProblem } from './causes.js';
import { type Change, ChangeContext } from './change/context.js';
import { CHANGE_RULES } from './change/index.js';
import { leaksOutside } from './change/leaks.js';
import { FILE_RULES } from './file/index.js';
import { type FindingMessages, type FramedFinding, toFindings } from './finding.js';
import { leakProblem, leaksInPath, pathLeakProblem } from './privacy.js';
import { RegistryContext } from './registry/context.js';
import { REGISTRY_RULES } from './registry/index.js';
import type { CrossFileRule, Entry } from './rule.js';
import { readAndScan } from './scan.js';

export interface ValidationInput {
  /** The files to judge. */
  files: readonly SourceFile[];
  /** The rest of the registry, from `readOthers`. Without it, the Registry rules are not applied. */
  others?: Others;
  config: Config;
  /** Milliseconds since 1970. */
  now: number;
  /** The language of the findings. */
  messages: FindingMessages;
  /** Adds the Change rules. */
  change?: Change;
  isCommitted?(path: string): boolean;
  /** Outside git nothing shows which files are merged, so any may be. */
  isInGit?(): boolean;
  /** The judged reports were just observed by the person who has the registry. */
  observedAnew?: boolean | undefined;
}

export interface Others {
  entries: readonly Entry[];
  unreadable: readonly SourceFile[];
}

export interface Validation {
  checked: number;
  findings: FramedFinding[];
  /** The findings before masking, with their fixes. Never show these. */
  problems: Map<SourceFile, AnyProblem[]>;
  /** Every report and plan that could be read, judged or not. They are not scrubbed. */
  entries: Entry[];
  change?: ChangeContext | undefined;
}

export function readOthers(files: readonly SourceFile[]): Others {
  const entries: Entry[] = [];
  const unreadable: SourceFile[] = [];
  for (const file of files) {
    const { stored } = readStored(file);
    if (stored) entries.push(entryOf(stored, file, false));
    else unreadable.push(file);
  }
  return { entries, unreadable };
}

export function entryOf({ kind, value }: Stored, file: SourceFile, judged: boolean): Entry {
  return { kind, value, file, judged } as Entry;
}

/** Applies every rule. It is pure: the command line, the Action and the browser all come through here. */
export function validateFiles(input: ValidationInput): Validation {
  const { files, others, config, now, messages, change, isCommitted, isInGit } = input;
  const entries = [...(others?.entries ?? [])];
  const unreadable = [...(others?.unreadable ?? [])];
  const problems = new Map<SourceFile, AnyProblem[]>();
  const leaking = new Map<SourceFile, Leak[]>();

  for (const reading of readAndScan(files, config.privacy)) {
    const { file, leaks } = reading;
    if (leaks.length > 0) leaking.set(file, leaks);
    const found = [...reading.problems, ...leaks.map(leakProblem)];
    // An id or a skill's name is in the path too, and its leak is one finding.
    if (leaks.length === 0 && !isNamedByItsContent(file, reading.stored))
      found.push(...leaksInPath(file, config.privacy).slice(0, 1).map(pathLeakProblem));
    if (reading.stored) {
      entries.push(entryOf(reading.stored, file, true));
      applyFileRules(reading.stored, now, found);
    } else {
      unreadable.push(file);
    }
    if (found.length > 0) problems.set(file, found);
  }

  const pathsBefore = change && new Set([...change.before, ...change.outside.before].map(({ path }) => path));
  let inGit: boolean | undefined;
  const isMergedPath = (path: string) => {
    if (pathsBefore) return pathsBefore.has(path);
    inGit ??= isInGit?.() ?? true;
    return !inGit || isCommitted?.(path) === true;
  };

  let changeContext: ChangeContext | undefined;
  if (others) {
    const registry = new RegistryContext({
      files,
      entries,
      unreadable,
      config,
      isMergedPath,
      observedAnew: input.observedAnew,
      outside: change?.outside,
      isCommitted: (entry) =>
        changeContext
          ? !changeContext.added.has(entry)
          : !entry.file.outside && isCommitted?.(entry.file.path) === true,
      publishedPlan: change?.publishedPlan,
    });
    changeContext = change && new ChangeContext(change, registry, files);
    for (const [file, leaks] of changeContext ? leaksOutside(changeContext) : [])
      problems.set(file, leaks.map(leakProblem));
    applyRules(REGISTRY_RULES, registry, problems);
    if (changeContext) applyRules(CHANGE_RULES, changeContext, problems);
  }

  // A merged file that the change moves is still merged.
  const revised = new Set(changeContext?.revisions.map(({ after }) => after?.file));
  for (const [file, found] of problems) {
    if (!found.some((each) => each.lenientOnceMerged)) continue;
    if (!revised.has(file) && (file.outside || !isMergedPath(file.path))) continue;
    const kept = found.filter((each) => each.lenientOnceMerged !== 'silent');
    for (const problem of kept) if (problem.lenientOnceMerged) problem.severity = 'warning';
    problems.set(file, kept);
  }

  const findings = [...problems]
    .sort(([a], [b]) => compareText(a.path, b.path))
    .flatMap(([file, found]) =>
      toFindings(
        { path: file.path, text: textOf(file), problems: found, leaks: leaking.get(file) },
        config.privacy,
        messages,
      ),
    );
  return {
    checked: files.filter((file) => !isFolderNote(file)).length,
    findings,
    problems,
    entries,
    change: changeContext,
  };
}

export function hasErrors(findings: readonly Pick<FramedFinding, 'severity'>[]): boolean {
  return findings.some(isError);
}

/** Then the path says nothing that was not scanned already. */
function isNamedByItsContent({ path }: SourceFile, stored: Stored | undefined): boolean {
  if (!stored) return false;
  const { id, skill } = stored.value;
  const inside = path.slice(path.indexOf('/') + 1);
  return inside === `${skill.name}/${id}.json` || inside === `${id}.json`;
}

function applyFileRules(stored: Stored, now: number, found: AnyProblem[]): void {
  if (stored.value.withdrawn) return;
  for (const rule of FILE_RULES) {
    const violations = stored.kind === 'report' ? rule.report?.(stored.value, now) : rule.plan?.(stored.value);
    if (violations) for (const violation of violations) found.push({ rule: rule.id, ...violation });
  }
}

function applyRules<Context>(
  rules: readonly CrossFileRule<Context>[],
  context: Context,
  problems: Map<SourceFile, AnyProblem[]>,
): void {
  for (const rule of rules) {
    for (const { file, ...violation } of rule.check(context)) {
      const found = problems.get(file) ?? [];
      found.push({ rule: rule.id, ...violation });
      problems.set(file, found);
    }
  }
}
