import { runInNewContext } from 'node:vm';
import { examine, type Finding, resultOf, type Work } from '../checks/machine.js';
import { exitReason } from '../exec/exit-reason.js';
import type { Finished } from '../exec/process.js';
import { SANDBOX_FAILED } from '../exec/sandbox-main.js';
import type { CheckResult, MachineCheck, PlannedCheck } from '../format/types.js';

const EXAMINE_MS = 2000;

/** For each check its result, or null for a sentence and for a check that could not be decided. */
export async function runMachineChecks(
  checks: readonly PlannedCheck[],
  work: Work,
  runCommand: (command: string) => Promise<Finished>,
  onUndecided: (check: MachineCheck, reason: string) => void,
): Promise<(CheckResult | null)[]> {
  const results: (CheckResult | null)[] = checks.map(() => null);
  const machine = [...checks.entries()].filter(
    (entry): entry is [number, MachineCheck] => typeof entry[1] !== 'string',
  );
  // A command may change the files, so commands come last.
  machine.sort(([, a], [, b]) => Number(a.kind === 'command') - Number(b.kind === 'command'));
  for (const [index, check] of machine) {
    try {
      const finding: Finding =
        check.kind === 'command'
          ? findingOf(await runCommand(String(check.value)))
          : runInNewContext('examine()', { examine: () => examine(check, work) }, { timeout: EXAMINE_MS });
      results[index] = resultOf(check, finding);
    } catch (error) {
      const isSlow = (error as { code?: string }).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
      onUndecided(
        check,
        isSlow ? `It took over ${EXAMINE_MS / 1000} seconds. Write a simpler pattern.` : (error as Error).message,
      );
    }
  }
  return results;
}

function findingOf(finished: Finished): Finding {
  const { how, code, stdout, stderr } = finished;
  if (how === 'timed-out') return { evidence: 'The command was stopped at its time limit.' };
  if (how !== 'exited' || (code === SANDBOX_FAILED && stderr.includes('sandbox')) || stderr.startsWith('bwrap:'))
    throw new Error(exitReason(finished));
  const said = code === 0 || (stdout + stderr).trim() === '' ? '' : ` ${exitReason(finished)}`;
  return { holds: code === 0, evidence: `The command exited with ${code}.${said}` };
}
