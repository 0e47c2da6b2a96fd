/** Matches a sticky pattern exactly at `index`. */
export function matchAt(sticky: RegExp, text: string, index: number): RegExpExecArray | null {
  sticky.lastIndex = index;
  return sticky.exec(text);
}

/** Every match of a global pattern. Unlike `matchAll` it does not copy the pattern, which costs more than a scan. */
export function allMatches(global: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  global.lastIndex = 0;
  for (let match = global.exec(text); match; match = global.exec(text)) matches.push(match);
  return matches;
}

/** Context is read through a window of fixed size, which keeps every scan linear. */
export function textBefore(text: string, index: number, length: number): string {
  return text.slice(Math.max(0, index - length), index);
}
