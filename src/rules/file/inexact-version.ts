import { quote } from '../../format/problem.js';
import { isExactVersion } from '../../format/versions.js';
import type { FileRule, Violation } from '../rule.js';

export const inexactVersion: FileRule = {
  id: 'inexact-version',
  report({ client, installer }) {
    const violations: Violation[] = [];
    if (client.version !== undefined && !isExactVersion(client.version)) {
      violations.push({
        pointer: '/client/version',
        message: `The client version ${quote(client.version)} is not one exact version.`,
        remedy: "Write the number that the client's `--version` printed, and make one report for each version.",
      });
    }
    const installerVersion = installer?.match(/.@([^@]*)$/)?.[1];
    if (installer && installerVersion !== undefined && !isExactVersion(installerVersion)) {
      violations.push({
        pointer: '/installer',
        message: `The installer ${quote(installer)} does not name one exact version.`,
        remedy: 'Write the version that really ran, such as "skills@1.5.22". `npx skills --version` prints it.',
      });
    }
    return violations;
  },
};
