import { proposeRuns } from '../../app/run-queue/propose.js';
import { collect } from '../collect.js';
import type { ActionContext } from '../context.js';

export default (context: ActionContext): Promise<void> => collect(context, proposeRuns);
