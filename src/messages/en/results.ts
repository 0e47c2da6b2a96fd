export * from './causes.js';
export * from './evidence.js';
export * from './plans.js';
export * from './terms.js';
export * from './verdicts.js';
