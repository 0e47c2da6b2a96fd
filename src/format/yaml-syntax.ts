import { type Document, parseDocument, type YAMLError } from 'yaml';
import type { SyntaxCode } from './causes.js';
import { tooDeep } from './json.js';
import type { Problem } from './problem.js';

/** A YAML document, with its first mistake as a person would name it. */
export function readYaml(
  text: string,
  options: { uniqueKeys?: boolean; merge?: boolean },
): { document: Document; mistake?: Problem } {
  const document = parseDocument(text.replace(/\r(?!\n)/g, '\n'), {
    prettyErrors: false,
    logLevel: 'error',
    ...options,
  });
  const [error] = document.errors;
  return error ? { document, mistake: pastedProblem(text) ?? syntaxProblem(error) } : { document };
}

const PASTED: [RegExp, SyntaxCode][] = [
  [/^```/m, 'code-fence'],
  [/(?<=^[ -]{0,40}\w{1,40})：/m, 'full-width-colon'],
  [/(?<=^[ -]{0,40}(?:\w{1,40}:?)?)[\u00a0\u3000]/m, 'unusual-space'],
];

/** What comes along with a paste, and makes the parser complain of something else somewhere else. */
export function pastedProblem(text: string): Problem | undefined {
  for (const [pattern, code] of PASTED) {
    const offset = text.search(pattern);
    if (offset !== -1) return { rule: 'json-syntax', code, offset };
  }
  return undefined;
}

function syntaxProblem({ code: error, pos: [offset] }: YAMLError): Problem {
  return error === 'RESOURCE_EXHAUSTION'
    ? tooDeep(offset)
    : { rule: 'json-syntax', code: 'invalid-yaml', error, offset };
}
