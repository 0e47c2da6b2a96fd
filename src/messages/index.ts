import { en } from './en/index.js';

/** Everything that is worded for readers. Each language is typed against the English, so none can lack a message. */
export type Messages = typeof en;

export { en };
