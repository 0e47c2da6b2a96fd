import { CannotRunError } from '../../format/errors.js';

/** An account, a platform or the machine stopped a client or the judge. The others go on. */
export class Blocked extends CannotRunError {}
