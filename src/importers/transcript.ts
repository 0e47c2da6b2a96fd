import type { Importer } from './importer.js';

export const TRANSCRIPT_IMPORTERS: readonly Importer[] = [];
