// The build compiles the schemas into validators.js, because compiling them at start-up doubles the time of a run.
import type { ValidateFunction } from 'ajv';

export const report: ValidateFunction;
export const plan: ValidateFunction;
export const config: ValidateFunction;
