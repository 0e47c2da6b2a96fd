import { SKILL_CREATOR_SHAPES as SHAPES } from '../../format/foreign/skill-creator.js';
import { squash } from '../../format/spelling.js';
import { groupBy } from '../../format/values.js';
import type { ImportFile, ImportFolder, ImportSource } from '../importer.js';
import { anyOf, folderOf, idOf, readFile, stated } from '../values.js';
import { type Benchmark, mergeTrials, readBenchmark, readEvalMetadata, readGrading, type Trial } from './trials.js';

export type Tree = Pick<ImportFolder, 'files' | 'open'>;

export interface Iteration extends Benchmark {
  /** Some prompts come from the skill's evals.json, which may have been edited since. */
  hasBorrowedPrompts?: boolean;
}

/** `[iteration/][runs/][eval/]configuration/[run-K/]grading.json`. */
export function placeOfGrading(path: string) {
  const parts = path.split('/');
  if (parts.pop() !== 'grading.json' || parts.includes('outputs')) return undefined;
  const run = /^run-(\d+)$/.exec(parts.at(-1) ?? '')?.[1];
  if (run) parts.pop();
  const configuration = parts.pop();
  if (!configuration) return undefined;
  const evalFolder = asPrefix(parts);
  const evalName = parts.pop();
  if (parts.at(-1) === 'runs') parts.pop();
  return { iteration: asPrefix(parts), evalFolder, evalName, configuration, number: Number(run ?? 1) };
}

const asPrefix = (parts: readonly string[]) => parts.map((part) => `${part}/`).join('');

/** Files of that name, apart from those that a run produced. */
export function filesNamed(tree: Tree, name: string): string[] {
  return tree.files.filter((path) => `/${path}`.endsWith(`/${name}`) && !`/${path}`.includes('/outputs/'));
}

export const asFile = (source: ImportSource | undefined) => (source?.kind === 'file' ? source : undefined);

/** The evals' folders beside a benchmark, so that the file and its folder import alike. */
export function treeAround({ beside }: ImportFile): Tree {
  const isEval = (name: string) =>
    name === 'runs' || /^eval-/.test(name) || (!name.includes('.') && beside.open(`${name}/eval_metadata.json`));
  const files = beside
    .names()
    .filter(isEval)
    .flatMap((name) => {
      const folder = beside.open(name);
      return folder?.kind === 'folder' ? folder.files.map((path) => `${name}/${path}`) : [];
    });
  return { files, open: (path) => asFile(beside.open(path)) };
}

/** Everything of one iteration. `folder` is its place in the tree: empty, or ending in `/`. */
export function readIteration(tree: Tree, folder: string, benchmarkFile: ImportFile | undefined): Iteration {
  const benchmark = benchmarkFile ? readBenchmark(benchmarkFile) : { trials: [] };
  const trials = join(benchmark.trials, gradedTrials(tree, folder));

  const inIteration = (path: string) =>
    path.startsWith(folder) && /^(?:runs\/)?[^/]+\/[^/]+$/.test(path.slice(folder.length));
  const described = filesNamed(tree, 'eval_metadata.json')
    .filter(inIteration)
    .flatMap((path) => tree.open(path) ?? []);
  const prompts = new Map(described.map(readEvalMetadata).map(({ evalId, prompt }) => [evalId, prompt]));
  const evals = evalsOf(tree, folder, benchmark.skill);
  let hasBorrowedPrompts = false;
  for (const trial of trials.filter(({ evalId }) => evalId !== undefined)) {
    trial.prompt ??= prompts.get(trial.evalId);
    if (trial.prompt === undefined && evals?.prompts.has(trial.evalId)) {
      trial.prompt = evals.prompts.get(trial.evalId);
      hasBorrowedPrompts = true;
    }
  }
  return { ...benchmark, skill: benchmark.skill ?? evals?.skill, trials, hasBorrowedPrompts };
}

function gradedTrials(tree: Tree, folder: string): Trial[] {
  return tree.files.flatMap((path): Trial[] => {
    const place = placeOfGrading(path);
    const file = place?.iteration === folder && tree.open(path);
    if (!place || !file) return [];
    const metadata = tree.open(`${place.evalFolder}eval_metadata.json`);
    const about = metadata && readEvalMetadata(metadata);
    return [
      {
        evalId: about?.evalId ?? /^eval-(\d+)/.exec(place.evalName ?? '')?.[1],
        evalName: about?.evalName ?? place.evalName,
        prompt: about?.prompt,
        configuration: place.configuration,
        number: place.number,
        ...readGrading(file, (name) => tree.open(folderOf(path) + name)),
      },
    ];
  });
}

/** A run that both tell of counts once. */
function join(rows: readonly Trial[], graded: readonly Trial[]): Trial[] {
  const nameOf = ({ evalName }: Trial) => squash(evalName ?? '').replace(/^eval/, '');
  const idsByName = new Map(rows.map((row) => [nameOf(row), row.evalId]));
  const keyOf = (trial: Trial) =>
    `${trial.evalId ?? idsByName.get(nameOf(trial)) ?? nameOf(trial)} ${trial.configuration} ${trial.number}`;
  const waiting = groupBy(graded, keyOf);
  const joined = rows.map((row) => {
    const grading = waiting.get(keyOf(row))?.shift();
    return grading ? mergeTrials(grading, row) : row;
  });
  // With no id, a grading that matched no row may still be one of them under another name.
  const others = [...waiting.values()].flat().filter(({ evalId }) => evalId !== undefined || rows.length === 0);
  return [...joined, ...others];
}

/** The skill's evals.json, in the places where it lies relative to a workspace. */
function evalsOf(tree: Tree, folder: string, skill: string | undefined) {
  const own = skill && /^[\w-]+$/.test(skill) ? [`../../${skill}/evals/`] : [];
  for (const place of ['', '../', '../evals/', ...own, '../../evals/']) {
    const file = tree.open(`${folder}${place}evals.json`);
    if (file?.shape !== SHAPES.evals.id) continue;
    const evals = readFile(file, (top) => ({
      skill: stated(top.at('skill_name')),
      prompts: new Map(
        top
          .at('evals')
          .items()
          .map((item) => [idOf(item.at('id')), anyOf(item, 'prompt', 'query').text()]),
      ),
    }));
    // Outside the workspace, only the same name shows that the evals are this skill's.
    if (skill === undefined ? !place.startsWith('../../') : evals.skill === skill) return evals;
  }
  return undefined;
}
