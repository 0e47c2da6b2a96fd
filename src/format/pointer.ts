export type Path = readonly (string | number)[];

/** A JSON Pointer (RFC 6901), such as `/runs/0/outcome`. */
export function pointerTo(path: Path, from = ''): string {
  return from + path.map((step) => `/${String(step).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
}

export function stepsOf(pointer: string): string[] {
  return pointer
    .split('/')
    .slice(1)
    .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
}

export function parentOf(pointer: string): string {
  return pointer.slice(0, Math.max(0, pointer.lastIndexOf('/')));
}

/** A field as people write it: `runs[0].outcome`. */
export function fieldName(pointer: string): string {
  return stepsOf(pointer)
    .map((step, index) => (/^\d+$/.test(step) ? `[${step}]` : index === 0 ? step : `.${step}`))
    .join('');
}

export function valueAt(root: unknown, pointer: string): unknown {
  return stepsOf(pointer).reduce((value, step) => (value as Record<string, unknown> | undefined)?.[step], root);
}
