import { configuresClient, patternOf, staysInside } from '../../format/checks.js';
import { pointerTo } from '../../format/pointer.js';
import type { MachineCheck, Plan } from '../../format/types.js';
import { isRecord } from '../../format/values.js';
import type { FileRule, Violation } from '../rule.js';

function machineChecksOf({ tasks }: Plan): { check: MachineCheck; at: string }[] {
  return tasks.flatMap(({ checks = [] }, task) =>
    checks.flatMap((check, index) =>
      typeof check === 'string' ? [] : { check, at: `/tasks/${task}/checks/${index}` },
    ),
  );
}

export const invalidCheck: FileRule = {
  id: 'invalid-check',
  plan: (plan) =>
    machineChecksOf(plan).flatMap(({ check, at }) => {
      const violation = faultInCheck(check, plan.allow);
      return violation ? { ...violation, pointer: at + (violation.pointer ?? '') } : [];
    }),
};

export function faultInCheck({ kind, value, file }: MachineCheck, allow: Plan['allow']): Violation | undefined {
  if (kind === 'file-exists') {
    if (file === undefined) return { code: 'check-lacks-field', kind, field: 'file' };
    return value === undefined ? undefined : { code: 'check-ignores-field', kind, field: 'value', pointer: '/value' };
  }
  if (kind === 'valid-json')
    return typeof value === 'string' && !succeeds(() => isRecord(JSON.parse(value)))
      ? { code: 'check-not-a-schema', pointer: '/value' }
      : undefined;
  if (typeof value !== 'string') return { code: 'check-lacks-field', kind, field: 'value' };
  if (kind === 'matches' && !succeeds(() => patternOf(value)))
    return { code: 'check-not-a-pattern', pointer: '/value' };
  if (file !== undefined && (kind === 'command' || kind === 'tool-used'))
    return { code: 'check-ignores-field', kind, field: 'file', pointer: '/file' };
  return kind === 'command' && !allow?.commands ? { code: 'check-needs-commands' } : undefined;
}

function succeeds(read: () => unknown): boolean {
  try {
    return Boolean(read());
  } catch {
    return false;
  }
}

export const unsafePath: FileRule = {
  id: 'unsafe-path',
  *plan(plan) {
    for (const { check, at } of machineChecksOf(plan))
      if (check.file !== undefined && !staysInside(check.file))
        yield { code: 'path-leaves-folder', path: check.file, pointer: `${at}/file` };

    for (const [index, { files = {} }] of plan.tasks.entries()) {
      const folders = new Set(Object.keys(files).flatMap(parentsOf));
      for (const [path, content] of Object.entries(files)) {
        const pointer = pointerTo([path], `/tasks/${index}/files`);
        if (!staysInside(path)) yield { code: 'path-leaves-folder', path, pointer, atKey: true };
        else if (configuresClient(path)) yield { code: 'path-configures-client', path, pointer, atKey: true };
        else if (folders.has(path)) yield { code: 'path-is-a-folder', path, pointer, atKey: true };
        else if (typeof content !== 'string' && !staysInside(content.path))
          yield { code: 'path-leaves-folder', path: content.path, pointer: `${pointer}/path` };
      }
    }
  },
};

const parentsOf = (path: string) => [...path.slice(0, 1000).matchAll(/\//g)].map(({ index }) => path.slice(0, index));
