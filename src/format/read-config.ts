import { isMap, isNode, isScalar, isSeq } from 'yaml';
import { type ConfigReading, NO_CONFIG } from './config.js';
import { encodingProblem } from './encoding.js';
import { tooDeep } from './json.js';
import { LIMITS } from './limits.js';
import { pointerTo } from './pointer.js';
import type { Place } from './positions.js';
import { isError, type Problem } from './problem.js';
import { schemaAt, schemaProblems } from './schema-problems.js';
import { SCHEMAS } from './schemas/index.js';
import { type SourceFile, tooLarge } from './source-file.js';
import type { Config } from './types.js';
import { isRecord } from './values.js';
import { pastedProblem, readYaml } from './yaml-syntax.js';

/** Reads `skill-compat.yml`. It is a module of its own so that a registry with none never loads the YAML parser. */
export function readConfig(file: SourceFile): ConfigReading {
  if (file.link) return { ...NO_CONFIG, problems: [{ rule: 'stray-file', code: 'linked-config' }] };
  const decoded = file.read();
  if (!decoded) return { ...NO_CONFIG, problems: [tooLarge] };
  const encoding = encodingProblem(decoded);
  const places: Place[] = [];
  const { value, mistakes } = decoded.valid ? parseYaml(decoded.text, places) : { value: {}, mistakes: [] };
  const problems = [...(encoding ? [encoding] : []), ...mistakes];
  return { text: decoded.text, places, problems, config: problems.some(isError) ? {} : (value as Config) };
}

function parseYaml(text: string, places: Place[]): { value?: unknown; mistakes: Problem[] } {
  if (text.split(/[\r\n]+|[,[{]|[-?:] /, LIMITS.configParts + 1).length > LIMITS.configParts)
    return { mistakes: [{ rule: 'limit-exceeded', code: 'config-too-long' }] };
  // The parser's own check for repeated keys is quadratic, so `indexNode` does it.
  const { document, mistake } = readYaml(text, { uniqueKeys: false });
  if (mistake) return { mistakes: [mistake] };
  const mistakes: Problem[] = [];
  indexNode(document.contents, { pointer: '', depth: 1 }, places, mistakes);
  if (mistakes.length > 0) return { mistakes };
  try {
    const value: unknown = document.toJS() ?? {};
    expandShortItems(value, places);
    const problems = schemaProblems('config', value);
    const pasted = problems.length > 0 && typeof value === 'string' ? pastedProblem(text) : undefined;
    // Only a value that stands in one place can be respelled without laying the YAML out anew.
    return {
      value,
      mistakes: pasted
        ? [pasted]
        : problems.map((each) => (each.fix?.kind === 'remove' ? { ...each, fix: undefined } : each)),
    };
  } catch {
    return { mistakes: [{ rule: 'json-syntax', code: 'yaml-alias' }] };
  }
}

/** For each list, the one key that an item needs. */
const MAIN_KEYS = { clients: 'name', skills: 'source' };

/** `clients: [codex]` can only mean `clients: [{ name: codex }]`. */
function expandShortItems(config: unknown, places: Place[]): void {
  const longPointers = new Map<string, string>();
  for (const [list, key] of Object.entries(MAIN_KEYS)) {
    const items = isRecord(config) && config[list];
    if (!Array.isArray(items)) continue;
    for (const [index, item] of items.entries()) {
      if (typeof item !== 'string') continue;
      items[index] = { [key]: item };
      longPointers.set(pointerTo([list, index]), pointerTo([list, index, key]));
    }
  }
  for (const place of places) place.pointer = longPointers.get(place.pointer) ?? place.pointer;
}

interface Position extends Pick<Place, 'pointer' | 'key'> {
  depth: number;
}

/** Records where each value stands, finds repeated keys, and keeps as text what only looks like a number. */
function indexNode(node: unknown, { pointer, key, depth }: Position, places: Place[], mistakes: Problem[]): void {
  if (!isNode(node) || !node.range) return;
  const [offset, end] = node.range;
  places.push({ pointer, offset, key, length: isScalar(node) ? end - offset : undefined });
  if (isScalar(node)) {
    // YAML reads the version 1.10 as 1.1, and the commit 12e4567 as infinity.
    const wantsText = [schemaAt(SCHEMAS.config, pointer).type].flat().includes('string');
    if (wantsText && node.value !== null && typeof node.value !== 'string') node.value = node.source;
  } else if (depth > LIMITS.depth) {
    if (mistakes.length === 0) mistakes.push(tooDeep(offset));
  } else if (isSeq(node)) {
    for (const [index, item] of node.items.entries()) {
      indexNode(item, { pointer: pointerTo([index], pointer), depth: depth + 1 }, places, mistakes);
    }
  } else if (isMap(node)) {
    const seen = new Set<string>();
    for (const pair of node.items) {
      const name = String(pair.key);
      const [keyOffset = offset, keyEnd = offset] = (isNode(pair.key) && pair.key.range) || [];
      const position = { pointer: pointerTo([name], pointer), key: { offset: keyOffset, length: keyEnd - keyOffset } };
      if (seen.has(name))
        mistakes.push({
          rule: 'duplicate-key',
          code: 'duplicate-key',
          key: name,
          pointer: position.pointer,
          offset: keyOffset,
        });
      seen.add(name);
      indexNode(pair.value, { ...position, depth: depth + 1 }, places, mistakes);
    }
  }
}
