import { listsSkill } from '../../format/config.js';
import { canonical } from '../../format/values.js';
import { PROBE_TOOL } from '../../harness/probe-changes.js';
import { loadRegistry } from '../../registry/load.js';
import type { Effects } from '../effects.js';
import { type ProbeOptions, type ProbeResult, probe } from '../probe.js';

/**
 * Probes the configured skills in one client's newest release: as it comes, and with each model and route that the
 * registry has probes of, since those would go stale otherwise.
 */
export async function probeNewest(
  { client, ...options }: { root: string; client: string } & Pick<ProbeOptions, 'out' | 'checkouts'>,
  effects: Effects = {},
): Promise<ProbeResult[]> {
  const { reports, config } = await loadRegistry(options.root);
  if (!config.skills?.length) return [];
  const earlier = reports
    .filter(
      (each) =>
        each.origin?.tool === PROBE_TOOL &&
        each.client.name === client &&
        !each.withdrawn &&
        listsSkill(config, each.skill),
    )
    .map((each) => ({
      model: each.client.model,
      route: each.install?.method === 'plugin' ? ('plugin' as const) : undefined,
    }));
  const results: ProbeResult[] = [];
  for (const setting of new Map([{}, ...earlier].map((each) => [canonical(each), each])).values())
    results.push(await probe({ ...options, ...setting, configured: true, clients: [`${client}@latest`] }, effects));
  return results;
}
