import type { ComponentChildren } from 'preact';
import type { SkillIdentity } from '../../format/types.js';
import type { Term } from '../../format/vocabulary.js';
import { type Look, VERDICT_LOOKS } from '../../render/looks.js';
import { capitalised } from '../../render/page.js';
import { isReported, LAYERS, type Layer, type LayerView, type StaleReason, type Verdict } from '../../results/index.js';
import { ROUTES } from '../routes.js';
import { currentSite, Link, messages } from './layout.js';
import { Mark } from './mark.js';
import { Headings, Outside, Said, Scroller } from './text.js';

export function StaleMark({ reasons }: { reasons: readonly StaleReason[] }) {
  return reasons.length > 0 ? <Mark look="stale">{capitalised(messages().stale(reasons))}</Mark> : null;
}

export const lookOfVerdict = ({ status, stale }: Verdict): Look =>
  stale.length > 0 && status !== 'in-queue' ? 'stale' : VERDICT_LOOKS[status];

export function VerdictSentence({ verdict }: { verdict: Verdict }) {
  return (
    <Mark look={lookOfVerdict(verdict)}>
      <Said>{messages().verdict(verdict)}</Said>
    </Mark>
  );
}

/** A table's cell that shows a state. tables.css gives it the mark and the colour of its look. */
export function StateCell(props: {
  look: Look;
  isStale?: boolean;
  notes?: readonly (string | false | undefined)[];
  children: ComponentChildren;
}) {
  const note = messages().clauses(...(props.notes ?? []), props.isStale && messages().states.stale.label.toLowerCase());
  return (
    <td class={props.look + (props.isStale ? ' hatched' : '')}>
      {props.children}
      {note && <small>{note}</small>}
    </td>
  );
}

/** A column for each layer and one for the verdict, after the first. */
export function LayerTable({ label, first, children }: { label: string; first: string; children: ComponentChildren }) {
  const say = messages();
  return (
    <Scroller label={label}>
      <table class="states layers">
        <Headings names={[first, ...LAYERS.map((layer) => say.layers[layer].label), say.filters.verdict.label]} />
        {children}
      </table>
    </Scroller>
  );
}

/** Each names its version if that is not `usual`. Files on a disk are not shown as good news until a client is seen. */
export function LayerCells({ layers, usual }: { layers: Record<Layer, LayerView>; usual: string | null }) {
  const say = messages();
  const isOnDiskOnly = ![layers.listing, layers.selection, layers.outcome].some(isReported);
  return (
    <>
      {Object.values(layers).map((view) => (
        <StateCell
          look={isOnDiskOnly && view.state === 'passed' ? 'neutral' : view.state}
          isStale={view.stale.length > 0}
          notes={[...say.notes(view), isReported(view) && view.version !== usual && say.version(view.version)]}
        >
          {say.brief(view)}
        </StateCell>
      ))}
    </>
  );
}

export function Key({ terms, anchor }: { terms: readonly (readonly [Look, Term])[]; anchor: string }) {
  const { lists } = messages();
  return (
    <ul class="key" aria-label={lists.key}>
      {terms.map(([look, { label, meaning }]) => (
        <li title={meaning}>
          <Mark look={look}>{label}</Mark>
        </li>
      ))}
      <li>
        <Link to={`${ROUTES.method}#${anchor}`}>{lists.explain}</Link>
      </li>
    </ul>
  );
}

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
          {index > 0 && messages().lists.comma}
          <ReportLink id={id}>{reportsById.get(id)?.testedAt.slice(0, 10)}</ReportLink>
        </>
      ))}
      {ids.length > FEW_LINKS && messages().lists.andMore(ids.length - FEW_LINKS)}
    </>
  );
}
