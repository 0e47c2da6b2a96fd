import type { Importer } from '../importer.js';

export const SKILL_CREATOR_IMPORTERS: readonly Importer[] = [];
