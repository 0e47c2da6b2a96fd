import { InputError } from '../../format/errors.js';
import { SKILL_CREATOR_SHAPES as SHAPES } from '../../format/foreign/skill-creator.js';
import { evalsToPlan, holdsEvals } from '../evals/index.js';
import type { Facts } from '../facts.js';
import {
  combine,
  fileImporter,
  type Imported,
  type Importer,
  type ImportFile,
  type ImportFolder,
  orReason,
} from '../importer.js';
import { isPromptfoo } from '../promptfoo/cases.js';
import { folderOf, valueIn } from '../values.js';
import { expectedIn, lookAlike } from './look-alikes.js';
import { refuseOverlap } from './overlap.js';
import { triggerResultsToPlan } from './plans.js';
import { iterationToReport } from './report.js';
import { readEvalMetadata, readGrading } from './trials.js';
import { asFile, filesNamed, placeOfGrading, readIteration, treeAround } from './workspace.js';

const READERS: readonly Importer[] = [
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
      (evalFolders(source).size > 0 ||
        ['benchmark.json', 'grading.json'].some((name) => filesNamed(source, name).length > 0)),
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

  const folders = evalFolders(folder);
  const candidates = opened(folder.files.filter((path) => DATA.test(path) && folders.has(folderOf(path))));
  const plans = candidates.flatMap((file): Imported[] => {
    if (holdsEvals(file) && !isPromptfoo(valueIn(file))) return [orReason(() => planIn(file, facts))];
    return file.path.endsWith('evals.json') ? [{ drafts: [], notes: [lookAlike(file).message] }] : [];
  });
  return combine(
    folder.path,
    [...plans, ...reports],
    'It has no evals and no graded run. Import an iteration folder that has <eval>/with_skill/grading.json.',
  );
}

const DATA = /\.(?:jsonl?|ya?ml)$/;

/** The folders that hold evals. The copy of the skill that skill-creator keeps for comparison is an earlier revision. */
function evalFolders({ files, path }: ImportFolder): Set<string> {
  const isEvals = (file: string) => /\/evals(?:\/[^/]+|\.\w+)$/.test(`/${path.replace(/\/$/, '')}/${file}`);
  const evals = files.filter(
    (file) => DATA.test(file) && isEvals(file) && !/(?:^|\/)(?:skill-snapshot|outputs)\//.test(file),
  );
  return new Set(evals.map(folderOf));
}

function planIn(file: ImportFile, facts: Facts): Imported {
  const { drafts, notes } = evalsToPlan(file, facts);
  return { drafts, notes: notes.map((note) => `${file.path}: ${note}`) };
}
