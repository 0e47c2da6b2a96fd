import { configSchema } from './config.js';
import { planSchema } from './plan.js';
import { reportSchema } from './report.js';

/** The one definition of each format. `npm run generate` derives schema/*.json and the types from it. */
export const SCHEMAS = { report: reportSchema, plan: planSchema, config: configSchema };

export type Format = keyof typeof SCHEMAS;
