import type { ComponentChildren } from 'preact';
import { clientLabel } from '../../format/known-clients.js';
import { groupBy } from '../../format/values.js';
import * as say from '../../messages/en/results.js';
import { capitalised } from '../../render/page.js';
import { type Cell, isReported, type LayerView, type SkillResults } from '../../results/index.js';
import { clientAnchor, ROUTES } from '../routes.js';
import { LAYER_LABELS, VerdictMark } from './evidence.js';
import { Link } from './layout.js';
import { Mark } from './mark.js';
import { Said, Scroller } from './text.js';

/** As many columns as a desktop shows without scrolling. */
const COLUMNS_THAT_FIT = 6;

/** Skills down the side, clients along the top. */
export function Matrix({ clients, children }: { clients: readonly string[]; children: ComponentChildren }) {
  return (
    <Scroller label="Newest evidence">
      <table class={clients.length <= COLUMNS_THAT_FIT ? 'matrix fits' : 'matrix'}>
        <thead>
          <tr>
            <th scope="col">Skill</th>
            {clients.map((client) => (
              <th scope="col" data-client={client}>
                <Link to={ROUTES.client(client)}>{clientLabel(client)}</Link>
              </th>
            ))}
          </tr>
        </thead>
        {children}
      </table>
    </Scroller>
  );
}

export function MatrixCells(props: { skill: SkillResults; clients: readonly string[]; children: ComponentChildren }) {
  return (
    <>
      <th scope="row">
        <div class="subject">
          <div>{props.children}</div>
          <div class="layer-names" aria-hidden="true">
            {LAYER_LABELS.join('\n')}
          </div>
        </div>
      </th>
      {props.clients.map((client) => (
        <td class="cell" data-client={client}>
          <span class="cell-name">{clientLabel(client)}</span>
          <CellContent cell={props.skill.cell(client)} />
        </td>
      ))}
    </>
  );
}

function CellContent({ cell }: { cell: Cell }) {
  if (cell.results.length === 0) {
    const state = cell.planned ? 'planned' : 'untested';
    const band = (
      <span class={`vacant ${state}`}>
        <Mark look={state}>{say.states[state].label}</Mark>
      </span>
    );
    return cell.planned ? <Link to={`${ROUTES.skill(cell.skill)}#plans`}>{band}</Link> : band;
  }
  const views = Object.values(cell.layers);
  const { judged } = cell;
  const hasRegressed = cell.regressions.some(({ recoveredIn }) => !recoveredIn);
  return (
    <Link to={`${ROUTES.skill(cell.skill)}#${clientAnchor(cell.client)}`}>
      {views.map((view) => (
        <Band view={view} />
      ))}
      <Versions views={views.filter((view) => isReported(view))} />
      {[...new Set(views.flatMap((view) => say.notes(view)))].map((note) => (
        <small>{capitalised(note)}</small>
      ))}
      {hasRegressed && <small>Worse than an earlier version</small>}
      {judged && judged.verdict.status !== 'in-queue' && (
        <small>
          Verdict{cell.results.length > 1 && <Said>{` on ${say.version(judged.client.version)}`}</Said>}:{' '}
          <VerdictMark verdict={judged.verdict} />
        </small>
      )}
    </Link>
  );
}

function Band({ view }: { view: LayerView }) {
  const title = [say.evidence(view), say.stale(view.stale)].filter(Boolean).join('; ');
  return (
    <span
      class={`band ${view.state}${view.stale.length > 0 ? ' hatched' : ''}`}
      title={isReported(view) ? title : undefined}
    >
      <span class="visually-hidden">{say.layers[view.layer].label} </span>
      <Mark look={view.state}>{say.brief(view)}</Mark>{' '}
    </span>
  );
}

/** The version that each layer's evidence is from. The layers are named only where their versions differ. */
function Versions({ views }: { views: readonly LayerView[] }) {
  const groups = groupBy(views, ({ version, stale }) => `${say.version(version)}${stale.length > 0 ? ', stale' : ''}`);
  return (
    <>
      {[...groups].map(([words, group]) => (
        <small>
          {groups.size > 1 &&
            `${capitalised(group.map(({ layer }) => say.layers[layer].label.toLowerCase()).join(', '))}: `}
          <Said>{words}</Said>
        </small>
      ))}
    </>
  );
}
