import type { Outcome, Run } from '../../format/types.js';
import type { Field } from '../field.js';
import type { ImportFile } from '../importer.js';
import { anyOf, checkText, idOf, measured, readFile, stated } from '../values.js';

/** One eval, run once in one configuration, as a grading or a row of the benchmark tells of it. */
export interface Trial {
  evalId?: string;
  evalName?: string;
  prompt?: string;
  configuration: string;
  number: number;
  checks: NonNullable<Outcome['checks']>;
  usage: NonNullable<Run['usage']>;
  /** The length of the output, which the aggregator writes as `tokens` when it has none. */
  characters?: number;
  /** The tokens come from the benchmark alone. */
  hasUnsureTokens?: boolean;
}

export interface Benchmark {
  skill?: string;
  model?: string;
  timestamp?: string;
  trials: Trial[];
}

/** The files' own totals are not used: the checks are counted again. */
function checksOf(graded: Field): Trial['checks'] {
  return anyOf(graded, 'expectations', 'assertion_results', 'assertions')
    .items()
    .map((check) => ({ met: check.at('passed').flag(), text: checkText(check) ?? '' }));
}

const whole = (count: number | undefined) => count && Math.round(count);

export function readBenchmark(file: ImportFile): Benchmark {
  const readRow = (row: Field): Trial => ({
    evalId: idOf(row.at('eval_id')),
    evalName: row.at('eval_name').optionalText(),
    configuration: row.at('configuration').text(),
    number: measured(row.at('run_number')) ?? 1,
    checks: checksOf(row),
    usage: {
      seconds: measured(row.at('result').at('time_seconds')),
      tokens: whole(measured(row.at('result').at('tokens'))),
      toolCalls: whole(measured(row.at('result').at('tool_calls'))),
    },
    hasUnsureTokens: true,
  });
  return readFile(file, (top) => ({
    skill: stated(top.at('metadata').at('skill_name')),
    model: stated(top.at('metadata').at('executor_model')),
    timestamp: stated(top.at('metadata').at('timestamp')),
    trials: top.at('runs').items().map(readRow),
  }));
}

/** `open` gives the other files of the grading's folder. */
export function readGrading(
  file: ImportFile,
  open: (path: string) => ImportFile | undefined,
): Pick<Trial, 'checks' | 'usage' | 'characters'> {
  const beside = <Result>(path: string, read: (top: Field) => Result) => {
    const other = open(path);
    return other && readFile(other, read);
  };
  const graded = readFile(file, (top) => ({
    checks: checksOf(top),
    timing: readTiming(top.at('timing')),
    metrics: readMetrics(top.at('execution_metrics')),
  }));
  const timing = beside('timing.json', readTiming);
  const metrics = beside('outputs/metrics.json', readMetrics);
  return {
    checks: graded.checks,
    characters: graded.metrics.characters ?? metrics?.characters,
    usage: {
      seconds: timing?.seconds ?? graded.timing.seconds,
      tokens: timing?.tokens ?? graded.timing.tokens,
      toolCalls: metrics?.toolCalls ?? graded.metrics.toolCalls,
    },
  };
}

function readTiming(timing: Field) {
  const milliseconds = measured(timing.at('duration_ms'));
  return {
    // The total may include the grader's time.
    seconds:
      measured(timing.at('executor_duration_seconds')) ??
      measured(timing.at('total_duration_seconds')) ??
      (milliseconds && milliseconds / 1000),
    tokens: whole(measured(timing.at('total_tokens'))),
  };
}

const readMetrics = (metrics: Field) => ({
  toolCalls: whole(measured(metrics.at('total_tool_calls'))),
  characters: measured(metrics.at('output_chars')),
});

export function readEvalMetadata(file: ImportFile): Pick<Trial, 'evalId' | 'evalName' | 'prompt'> {
  return readFile(file, (top) => ({
    evalId: idOf(top.at('eval_id')),
    evalName: top.at('eval_name').optionalText(),
    prompt: top.at('prompt').optionalText(),
  }));
}

/** A grading has the checks in full and the timing at first hand. The benchmark fills its gaps. */
export function mergeTrials(graded: Trial, row: Trial): Trial {
  const rowTokens = row.usage.tokens === graded.characters ? undefined : row.usage.tokens;
  return {
    ...graded,
    evalId: graded.evalId ?? row.evalId,
    evalName: row.evalName ?? graded.evalName,
    checks: graded.checks.length > 0 ? graded.checks : row.checks,
    usage: {
      seconds: graded.usage.seconds ?? row.usage.seconds,
      tokens: graded.usage.tokens ?? rowTokens,
      toolCalls: graded.usage.toolCalls ?? row.usage.toolCalls,
    },
    hasUnsureTokens: graded.usage.tokens === undefined && graded.characters === undefined,
  };
}
