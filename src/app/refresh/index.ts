import { listsSkill } from '../../format/config.js';
import { clientLabel } from '../../format/known-clients.js';
import type { Config, Report, Stored } from '../../format/types.js';
import { groupBy } from '../../format/values.js';
import { proposeFiles } from '../../github/index.js';
import { plural } from '../../messages/en/words.js';
import { loadRegistry } from '../../registry/load.js';
import { previewDrafts } from '../../registry/store.js';
import { hasErrors } from '../../rules/validate.js';
import { filesInRepository, REFRESH_BRANCH } from '../bot.js';
import { type Collected, type CollectOptions, readJobReports } from '../job-reports.js';
import { newsAmong } from './news.js';
import { refreshBody, refreshTitle } from './text.js';

/** All that a probe writes. */
const PROBE_FIELDS = new Set([
  ...['schemaVersion', 'id', 'testedAt', 'origin', 'skill', 'client', 'follows', 'limits'],
  ...['installer', 'block', 'discovery', 'install', 'listing'],
]);

function objectionTo(report: Report, config: Config): string | undefined {
  const surplus = Object.keys(report).find((field) => !PROBE_FIELDS.has(field));
  if (surplus) return `it has \`${surplus}\`, which a probe never writes`;
  if (report.origin?.kind !== 'recorded') return 'it was not recorded by a probe';
  return listsSkill(config, report.skill) ? undefined : 'the configuration does not name its skill';
}

/** One pull request with those of the weekly probes that saw a change, or whose last report is stale. */
export async function refresh(options: CollectOptions): Promise<Collected> {
  const { github, root } = options;
  const registry = await loadRegistry(root);
  const { reports, refused, waiting } = await readJobReports(options, registry, REFRESH_BRANCH, (report) =>
    objectionTo(report, registry.config),
  );
  // A release that cannot start would add a report on every skill, and none would say anything of it.
  const blocked = groupBy(
    reports.filter(({ block }) => block),
    ({ client }) => `${clientLabel(client.name)} ${client.version ?? ''}`.trim(),
  );
  const warnings = [...blocked].map(
    ([client, some]) => `${plural(some.length, 'probe')} in ${client} could not be made: ${some[0]?.block?.message}`,
  );

  // Those that wait stay, since a release that is no longer the newest is never probed again.
  const news = newsAmong(
    [...waiting, ...reports].filter(({ block }) => !block),
    registry,
    Date.now(),
  );
  const drafts = news.map(({ report }): Stored => ({ kind: 'report', value: report }));
  const { admitted, findings } = await previewDrafts(root, drafts, { observedAnew: true });
  const fresh = admitted.filter((each) => each.isNew);
  // A job that wrote one false file cannot be believed about the others.
  if (refused.length > 0 || hasErrors(findings) || fresh.length === 0) return { findings, refused, warnings };

  // The words come from the reports as they were scrubbed.
  const shown = news.flatMap((each, index) =>
    admitted[index]?.isNew ? { ...each, report: admitted[index].stored.value as Report } : [],
  );
  const body = refreshBody(shown, findings);
  const files = filesInRepository(root, fresh);
  const proposed = await proposeFiles(github, { branch: REFRESH_BRANCH, title: refreshTitle(shown), body, files });
  return { findings, refused, warnings, proposed: { ...proposed, body } };
}
