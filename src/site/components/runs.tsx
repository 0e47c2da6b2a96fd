// A report's runs. Like the rest of its page, they are in English only.
import type { Report, Run } from '../../format/types.js';
import { canonical, groupBy } from '../../format/values.js';
import { runFacts, runTitle, taskFacts } from '../../render/report-facts.js';
import { type Observation, type SkillResults, taskKey } from '../../results/index.js';
import { ReportLink } from './evidence.js';
import { FactList } from './fact-list.js';
import { currentSite } from './layout.js';
import { Copyable, Said } from './text.js';

interface Numbered {
  run: Run;
  number: number;
}

/** Each task once, with its runs, and its baseline beside them. */
export function Runs({ report, seen }: { report: Report; seen: readonly Observation[] }) {
  const runs = (report.runs ?? []).map((run, index) => ({ run, number: index + 1 }));
  const skill = currentSite().derived.skill(report.skill);
  return (
    <>
      {[...groupBy(runs, ({ run }) => taskKey(run))].map(([key, own]) => {
        const [first] = own as [Numbered];
        const side = (baseline: boolean) => {
          const here = own.filter(({ run }) => Boolean(run.baseline) === baseline);
          const card = ({ run, number }: Numbered) => (
            <div id={`run-${number}`}>
              <h3>{runTitle(run, number)}</h3>
              {canonical(run.task) !== canonical(first.run.task) && (
                <Task run={run} number={number} shown={first.run} />
              )}
              <FactList facts={runFacts(run, seen)} />
            </div>
          );
          return here.length > 0 ? here.map(card) : baseline && baselineElsewhere(report, skill, key);
        };
        const [withSkill, without] = [side(false), side(true)];
        return (
          <section class="card runs">
            <Task {...first} />
            {withSkill && without ? (
              <div class="pair">
                <div>{withSkill}</div>
                <div>{without}</div>
              </div>
            ) : (
              withSkill || without
            )}
          </section>
        );
      })}
    </>
  );
}

/** The words are not repeated if the run above has `shown` them. */
function Task({ run, number, shown }: Numbered & { shown?: Run }) {
  const { text, fidelity } = run.task;
  const words =
    fidelity === 'verbatim' ? (
      <Copyable text={text} what={`the task of run ${number}`} prose />
    ) : (
      <p class="notice">
        <strong>Summary:</strong> <Said>{text}</Said>
      </p>
    );
  return (
    <>
      {text !== shown?.task.text && words}
      <FactList facts={taskFacts(run.task)} />
    </>
  );
}

/** The newest baseline of the task among the other reports of the same setting. */
function baselineElsewhere(report: Report, skill: SkillResults | undefined, key: string) {
  const settings = skill?.cell(report.client.name).results.flatMap((result) => result.settings);
  const isBaseline = (run: Run) => run.baseline && taskKey(run) === key;
  const other = settings
    ?.find(({ reports }) => reports.includes(report))
    ?.reports.findLast(({ runs }) => runs?.some(isBaseline));
  const run = other?.runs?.findLast(isBaseline);
  return (
    other &&
    run && (
      <div>
        <h3>
          Baseline, from <ReportLink id={other.id} />
        </h3>
        <FactList facts={runFacts(run, [])} />
      </div>
    )
  );
}
