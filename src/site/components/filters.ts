import { clientLabel } from '../../format/known-clients.js';
import { groupBy } from '../../format/values.js';
import type { SiteMessages } from '../../messages/site.js';
import { type Cell, LAYERS, SUMMARIES, summaryOf, VERDICT_STATUSES } from '../../results/index.js';

export type FilterName = keyof SiteMessages['filters'];

export interface Filter {
  name: FilterName;
  options: readonly (readonly [value: string, label: string])[];
  /** It stands behind "More filters". */
  isRare?: boolean;
}

/** Choices that hold together, such as one client, one layer and that layer's state in that client. */
export type Facet = Partial<Record<FilterName, string | readonly (string | false | undefined)[]>>;

export const labelsOf = (terms: Record<string, { label: string }>): Filter['options'] =>
  Object.entries(terms).map(([value, { label }]) => [value, label]);

export const clientFilter = (clients: readonly string[]): Filter => ({
  name: 'client',
  options: clients.map((client) => [client, clientLabel(client)]),
});

export const verdictFilter = (say: SiteMessages): Filter => ({
  name: 'verdict',
  options: labelsOf({
    ...Object.fromEntries(VERDICT_STATUSES.map((status) => [status, say.verdicts[status]])),
    ...Object.fromEntries(SUMMARIES.map((code) => [code, say.summaries[code]])),
  }),
});

export const layerFilters = (say: SiteMessages): Filter[] => [
  { name: 'layer', options: LAYERS.map((layer) => [layer, say.layers[layer].label]), isRare: true },
  { name: 'status', options: labelsOf(say.states), isRare: true },
];

/** What a skill in a client can be found by. `differences` are the layers on which it differs from other clients. */
export function facetsOf(cell: Cell, differences: readonly string[] = []): Facet[] {
  const { code, verdict, problems } = summaryOf(cell);
  const { regressions } = cell;
  const layers = Object.values(cell.layers).map(({ layer, state, stale }): Facet & { layer: string } => ({
    layer,
    // A layer at which the verdict fails has failed, though some runs got through.
    status: [state, stale.length > 0 && 'stale', verdict?.layer === layer && 'failed'],
    view: [
      differences.includes(layer) && 'differences',
      regressions.some((each) => each.layer === layer) && 'regressions',
      ...problems.flatMap((each) => (each.layer === layer ? ['problems', each.seen?.cause] : [])),
    ],
  }));
  const shared = { client: cell.client, verdict: [code, !verdict && cell.results.length > 0 && 'in-queue'] } as const;
  return [...groupBy(layers, ({ status, view }) => String([status, view])).values()].map((alike) => ({
    ...shared,
    ...alike[0],
    layer: alike.map(({ layer }) => layer),
  }));
}
