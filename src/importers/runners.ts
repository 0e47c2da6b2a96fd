import { RUNNER_SHAPES as SHAPES } from '../format/foreign/runners.js';
import { fileNameOf } from '../format/layout.js';
import {
  combine,
  fileImporter,
  type Importer,
  type ImportFile,
  type ImportFolder,
  type ImportSource,
} from './importer.js';
import { pluginCasesToPlan, suiteOf } from './plugin-eval/cases.js';
import { pluginResultsToReports } from './plugin-eval/results.js';
import { isPromptfoo, promptfooToPlan } from './promptfoo/cases.js';
import { promptfooToReports } from './promptfoo/results.js';
import { valueIn } from './values.js';

function promptfooFiles(source: ImportSource): ImportFile[] {
  const files =
    source.kind === 'file'
      ? [source]
      : source.files
          .filter((path) => /^promptfooconfig\.(?:ya?ml|json)$/.test(fileNameOf(path)))
          .flatMap((path) => source.open(path) ?? []);
  return files.filter((file) => !file.shape && isPromptfoo(valueIn(file)));
}

/** The cases and the results of promptfoo and of `claude plugin eval`. */
export const RUNNER_IMPORTERS: readonly Importer[] = [
  fileImporter(SHAPES.promptfoo, promptfooToReports),
  fileImporter(SHAPES.pluginEval, pluginResultsToReports),
  {
    accepts: (source) => promptfooFiles(source).length > 0,
    convert: (source, facts) =>
      combine(
        source.path,
        promptfooFiles(source).map((file) => promptfooToPlan(file, facts)),
      ),
  },
  {
    accepts: (source) => suiteOf(source) !== undefined,
    convert: (source, facts) => pluginCasesToPlan(suiteOf(source) as ImportFolder, facts),
  },
];
