import { InputError } from '../../format/errors.js';
import { SKILL_CREATOR_SHAPES as SHAPES } from '../../format/foreign/skill-creator.js';
import type { Facts } from '../facts.js';
import type { Imported, Importer, ImportFile, ImportFolder } from '../importer.js';
import { expectedIn, lookAlike } from './look-alikes.js';
import { refuseOverlap } from './overlap.js';
import { evalsToPlan, triggerResultsToPlan, triggerSetToPlan } from './plans.js';
import { iterationToReport } from './report.js';
import { readEvalMetadata, readGrading } from './trials.js';
import { readFile, stated } from './values.js';
import { asFile, filesNamed, folderOf, placeOfGrading, readIteration, treeAround } from './workspace.js';

const fileImporter = (shape: { id: string }, convert: (file: ImportFile, facts: Facts) => Imported): Importer => ({
  accepts: (source) => source.kind === 'file' && source.shape === shape.id,
  convert: (source, facts) => combine(source.path, [convert(source as ImportFile, facts)]),
});

const READERS: readonly Importer[] = [
  fileImporter(SHAPES.evals, evalsToPlan),
  fileImporter(SHAPES.triggerSet, convertTriggerSet),
  fileImporter(SHAPES.triggerResults, triggerResultsToPlan),
  fileImporter(SHAPES.triggerLoop, triggerResultsToPlan),
  fileImporter(SHAPES.benchmark, (file, facts) =>
    iterationToReport(readIteration(treeAround(file), '', file), file.path, facts),
  ),
  fileImporter(SHAPES.grading, convertGrading),
  fileImporter(SHAPES.evalMetadata, ({ path }) => {
    throw new InputError(`${path} only describes one eval of a workspace. Import the iteration folder that holds it.`);
  }),
  {
    accepts: (source) =>
      source.kind === 'folder' &&
      ['evals.json', 'benchmark.json', 'grading.json'].some((name) => filesNamed(source, name).length > 0),
    convert: (source, facts) => convertFolder(source as ImportFolder, facts),
  },
  {
    accepts: (source) => source.kind === 'file' && source.shape === undefined && expectedIn(source) !== undefined,
    convert(source) {
      throw lookAlike(source as ImportFile);
    },
  },
];

export const SKILL_CREATOR_IMPORTERS = READERS.map(
  ({ accepts, convert }): Importer => ({
    accepts,
    convert(source, facts, destination) {
      const imported = convert(source, facts, destination);
      for (const draft of imported.drafts) if (draft.kind === 'report') refuseOverlap(draft.value, destination);
      return imported;
    },
  }),
);

function convertTriggerSet(file: ImportFile, facts: Facts): Imported {
  const evals = facts.optional('skill') ? undefined : asFile(file.beside.open('evals.json'));
  const name = evals?.shape === SHAPES.evals.id ? readFile(evals, (top) => stated(top.at('skill_name'))) : undefined;
  return triggerSetToPlan(file, facts, name);
}

function convertGrading(file: ImportFile, facts: Facts): Imported {
  const open = (path: string) => asFile(file.beside.open(path));
  const place = placeOfGrading(file.path);
  if (!place) {
    throw new InputError(
      `Only its folder says whether ${file.path} was run with the skill or without. Import the iteration folder that holds it.`,
    );
  }
  const metadata = open(`${/\/run-\d+\/[^/]+$/.test(file.path) ? '../' : ''}../eval_metadata.json`);
  const { task } = facts.need({ task: metadata && readEvalMetadata(metadata).prompt });
  const trial = { ...place, prompt: task, ...readGrading(file, open) };
  return iterationToReport({ trials: [trial] }, file.path, facts);
}

/** A workspace, a skill, or a part of either. Each iteration becomes a report, and each set of evals or queries a plan. */
function convertFolder(folder: ImportFolder, facts: Facts): Imported {
  const opened = (paths: readonly string[]) => paths.flatMap((path) => folder.open(path) ?? []);
  const benchmarks = filesNamed(folder, 'benchmark.json');
  const graded = folder.files.flatMap((path) => placeOfGrading(path)?.iteration ?? []);
  const iterations = [...new Set([...benchmarks.map(folderOf), ...graded])];
  iterations.sort(new Intl.Collator('en', { numeric: true }).compare);

  const reports = iterations.map((iteration) => {
    const file = folder.open(`${iteration}benchmark.json`);
    const isOurs = file?.shape === SHAPES.benchmark.id;
    const where = `${folder.path.replace(/\/$/, '')}/${iteration}`;
    const imported = iterationToReport(readIteration(folder, iteration, isOurs ? file : undefined), where, facts);
    return file && !isOurs ? { ...imported, notes: [lookAlike(file).message, ...imported.notes] } : imported;
  });

  // The copy of the skill that skill-creator keeps for comparison is an earlier revision.
  const evals = filesNamed(folder, 'evals.json').filter((path) => !path.includes('skill-snapshot/'));
  const evalFolders = new Set(evals.map(folderOf));
  const candidates = opened(folder.files.filter((path) => path.endsWith('.json') && evalFolders.has(folderOf(path))));
  const plans = candidates.flatMap((file): Imported[] => {
    if (file.shape === SHAPES.evals.id) return [evalsToPlan(file, facts)];
    if (file.shape === SHAPES.triggerSet.id) return [convertTriggerSet(file, facts)];
    return file.path.endsWith('evals.json') && expectedIn(file)
      ? [{ drafts: [], notes: [lookAlike(file).message] }]
      : [];
  });
  return combine(folder.path, [...plans, ...reports]);
}

function combine(path: string, parts: readonly Imported[]): Imported {
  const drafts = parts.flatMap((part) => part.drafts);
  const notes = parts.flatMap((part) => part.notes);
  if (drafts.length > 0) return { drafts, notes, observedAnew: parts.some((part) => part.observedAnew) };
  const reasons =
    notes.length > 0
      ? notes
      : ['It has no graded run. Import an iteration folder that has <eval>/with_skill/grading.json.'];
  throw new InputError([`Nothing in ${path} can be imported.`, ...reasons].join('\n'));
}
