import type { Detector } from '../leak.js';
import { findAddresses } from './addresses.js';
import { findHomePaths } from './home-paths.js';
import { findWithSecretlint } from './secretlint.js';

/** Most specific first: where two detectors report the same span, the earlier one names it. */
export const DETECTORS: readonly Detector[] = [findWithSecretlint, findHomePaths, findAddresses];
