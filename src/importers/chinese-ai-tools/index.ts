import { CHINESE_AI_TOOLS_SHAPES as SHAPES } from '../../format/foreign/chinese-ai-tools.js';
import { type Importer, jsonImporter } from '../importer.js';
import { convertCompatibilityResult } from './compatibility-result.js';
import { convertInstallResult } from './install-result.js';
import { convertRetestQueue } from './retest-queue.js';

export const CHINESE_AI_TOOLS_IMPORTERS: readonly Importer[] = [
  jsonImporter(SHAPES.compatibility, convertCompatibilityResult),
  jsonImporter(SHAPES.install, convertInstallResult),
  jsonImporter(SHAPES.queue, convertRetestQueue),
];
