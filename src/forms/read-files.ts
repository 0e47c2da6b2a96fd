import type { Answers } from './answers.js';

const FILE_START = /^={3} (\S.{0,300}?) ={3}\s*$/;

/** The input files of a proposed task. Each starts with a line such as `=== changes.txt ===`. */
export function readInputFiles(answers: Answers): Record<string, string> | undefined {
  const files = new Map<string, string[]>();
  let current: string[] | undefined;
  for (const line of answers.text('files')?.split('\n') ?? []) {
    const path = FILE_START.exec(line)?.[1]?.trim();
    if (path !== undefined) {
      if (files.has(path)) answers.remark('files', { code: 'file-twice', typed: path });
      current = [];
      files.set(path, current);
    } else if (current) current.push(line);
    else if (line.trim()) answers.remark('files', { code: 'file-without-name', typed: line });
  }
  const textOf = (lines: string[]) => [...lines.slice(0, lines.findLastIndex(Boolean) + 1), ''].join('\n');
  return files.size > 0 ? Object.fromEntries([...files].map(([path, lines]) => [path, textOf(lines)])) : undefined;
}
