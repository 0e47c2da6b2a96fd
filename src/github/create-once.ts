import { type GitHub, MOST_RETRIES } from './client.js';
import { GitHubError } from './errors.js';

/** For the `request` option of a call that must not be repeated blindly. */
export const NO_RETRIES = { retries: 0 };

/** GitHub can answer 5xx to a write that it has carried out, so this looks for the thing before each new attempt. */
export async function createOnce<Thing>(
  github: GitHub,
  create: () => Promise<Thing>,
  find: () => Promise<Thing | undefined>,
): Promise<Thing> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await create();
    } catch (error) {
      if (!(error instanceof GitHubError)) throw error;
      const isOutage = error.status >= 500;
      if (!isOutage && !/already exists/i.test(error.reason)) throw error;
      await github.pause(attempt ** 2);
      const found = await find();
      if (found) return found;
      if (attempt > MOST_RETRIES) throw error;
    }
  }
}
