import type { Job } from '../exec/job.js';
import type { Respondent } from './questions.js';

/** How a use case reaches whoever started it. It never prints, exits or reads the command line itself. */
export interface Effects {
  /** Hears what is being done, and notes on the way. The text may quote a user's, and has not been scrubbed. */
  onProgress?: ((message: string) => void) | undefined;
  /** The person to ask. Without one, what only a person could settle is an error or is left open. */
  person?: Respondent | undefined;
  /** Stops the programs that were started. What was finished by then is kept. */
  signal?: AbortSignal | undefined;
}

export const jobOf = ({ onProgress = () => {}, signal = new AbortController().signal }: Effects): Job => ({
  progress: onProgress,
  signal,
});
