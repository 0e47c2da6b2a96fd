import type { Detector } from '../leak.js';
import { findAddresses } from './addresses.js';
import { findCommandPasswords } from './command-passwords.js';
import { findHomePaths } from './home-paths.js';
import { findLabelledValues } from './labelled-values.js';
import { findPrivateKeys } from './private-keys.js';
import { findWithSecretlint } from './secretlint.js';
import { findTokens } from './tokens.js';
import { findUrlSecrets } from './urls.js';

/**
 * No detector's span may hold a double quote: that is what keeps JSON valid.
 * Where two report spans with the same start, the earlier detector names the leak.
 */
export const DETECTORS: readonly Detector[] = [
  findPrivateKeys,
  findWithSecretlint,
  findUrlSecrets,
  findTokens,
  findLabelledValues,
  findCommandPasswords,
  findHomePaths,
  findAddresses,
];
