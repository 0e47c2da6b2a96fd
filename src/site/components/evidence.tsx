import type { ComponentChildren } from 'preact';
import { clientLabel } from '../../format/known-clients.js';
import type { SkillIdentity } from '../../format/types.js';
import * as say from '../../messages/en/results.js';
import { VERDICT_LOOKS } from '../../render/looks.js';
import { capitalised } from '../../render/page.js';
import { isReported, LAYERS, type LayerView, type StaleReason, type State, type Verdict } from '../../results/index.js';
import { type Facet, tag } from '../listing.js';
import { ROUTES } from '../routes.js';
import { currentSite, Link } from './layout.js';
import type { Filter } from './listing.js';
import { Mark } from './mark.js';
import { Outside, Said } from './text.js';

export function StaleMark({ reasons }: { reasons: readonly StaleReason[] }) {
  return reasons.length > 0 ? <Mark look="stale">{capitalised(say.stale(reasons))}</Mark> : null;
}

export function VerdictMark({ verdict, inFull }: { verdict: Verdict; inFull?: boolean }) {
  const { status, stale } = verdict;
  const isStale = stale.length > 0 && status !== 'in-queue';
  return (
    <Mark look={isStale ? 'stale' : VERDICT_LOOKS[status]}>
      {inFull ? <Said>{say.verdict(verdict)}</Said> : `${say.verdicts[status].label}${isStale ? ' (stale)' : ''}`}
    </Mark>
  );
}

/** A layer in a table that has a column for each. */
export function LayerCell({ view, withVersion }: { view: LayerView; withVersion?: boolean }) {
  return (
    <td
      data-label={say.layers[view.layer].label}
      class={`washed ${view.state}${view.stale.length > 0 ? ' hatched' : ''}`}
    >
      <Mark look={view.state}>{capitalised(say.evidence(view))}</Mark>
      {withVersion && isReported(view) && (
        <small>
          <Said>{say.version(view.version)}</Said>
        </small>
      )}
      {[say.stale(view.stale), ...say.notes(view)].map((note) => note && <small>{capitalised(note)}</small>)}
    </td>
  );
}

export const LAYER_LABELS = LAYERS.map((layer) => say.layers[layer].label);

export function Key() {
  return (
    <ul class="key" aria-label="Key">
      {Object.entries(say.states).map(([look, { label, meaning }]) => (
        <li title={meaning}>
          <Mark look={look as State}>{label}</Mark>
        </li>
      ))}
      <li>
        <Link to={`${ROUTES.method}#marks`}>What these mean</Link>
      </li>
    </ul>
  );
}

export const EVIDENCE_FILTERS: Filter[] = [
  { name: 'layer', label: 'Layer', any: 'Any layer', options: LAYERS.map((layer) => [layer, say.layers[layer].label]) },
  {
    name: 'status',
    label: 'Status',
    any: 'Any status',
    options: Object.entries(say.states).map(([state, { label }]) => [state, label]),
  },
];

export const clientFilter = (clients: readonly string[]): Filter => ({
  name: 'client',
  label: 'Client',
  any: 'All clients',
  options: clients.map((client) => [client, clientLabel(client)]),
});

export const facetOf = (client: string, { layer, state, stale }: LayerView): Facet => [
  tag('client', client),
  tag('layer', layer),
  tag('status', state),
  ...(stale.length > 0 ? [tag('status', 'stale')] : []),
];

export function SkillLink({ skill, anchor }: { skill: SkillIdentity; anchor?: string }) {
  return (
    <Link to={ROUTES.skill(skill) + (anchor ? `#${anchor}` : '')}>
      <Said>{skill.name}</Said>
    </Link>
  );
}

export function SourceLink({ source }: { source: string }) {
  const npm = source.startsWith('npm:') && `https://www.npmjs.com/package/${source.slice(4)}`;
  return (
    <Outside url={npm || (source.includes(':') ? source : `https://github.com/${source}`)}>
      <Said>{source}</Said>
    </Outside>
  );
}

/** A report that is cited but could not be read has no page to link to. */
export function ReportLink({ id, children = id }: { id: string; children?: ComponentChildren }) {
  return currentSite().reportsById.has(id) ? <Link to={ROUTES.report(id)}>{children}</Link> : <span>{children}</span>;
}

const FEW_LINKS = 5;

/** The last few, by their dates. */
export function ReportLinks({ ids }: { ids: readonly string[] }) {
  const { reportsById } = currentSite();
  return (
    <>
      {ids.slice(-FEW_LINKS).map((id, index) => (
        <>
          {index > 0 && ', '}
          <ReportLink id={id}>
            <time>{reportsById.get(id)?.testedAt.slice(0, 10)}</time>
          </ReportLink>
        </>
      ))}
      {ids.length > FEW_LINKS && ` and ${ids.length - FEW_LINKS} more`}
    </>
  );
}
