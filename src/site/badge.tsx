import { renderToString } from 'preact-render-to-string';
import { wantedClients } from '../format/config.js';
import { clientLabel } from '../format/known-clients.js';
import * as say from '../messages/en/results.js';
import { LOOKS } from '../render/looks.js';
import { type Cell, isReported, type LayerView, type SkillResults } from '../results/index.js';
import type { SiteFile } from './output-folder.js';
import { ROUTES } from './routes.js';
import type { Site } from './site.js';
import { spellingsOf } from './site.js';

/** An untested client has a badge too, so that a README can link to it before the first report. */
export function badgeClients(site: Site, skill: SkillResults): string[] {
  const reported = [...skill.reports, ...skill.withdrawn].map((report) => report.client.name);
  return [...new Set([...wantedClients(site.registry.config), ...reported, ...skill.awaited])];
}

export function badgeFiles(site: Site): SiteFile[] {
  return site.derived.skills.flatMap((each) =>
    badgeClients(site, each).flatMap((client) =>
      spellingsOf(each).map((skill) => ({
        path: ROUTES.badge(skill, client),
        // The renderer escapes for HTML, which unlike XML lets `]]>` stand in text.
        text: () => `${renderToString(<Badge {...badgeOf(each.cell(client))} />).replaceAll(']]>', ']]&gt;')}\n`,
      })),
    ),
  );
}

const COLOURS = { green: '#1a7f43', red: '#c4242f', yellow: '#946000', grey: '#636c7b' };

interface BadgeText {
  label: string;
  message: string;
  colour: string;
}

/** Names the version and the layer that was reached. */
export function badgeOf(cell: Cell): BadgeText {
  const views = Object.values(cell.layers);
  const main = cell.reached ?? views.find(({ state }) => state !== 'untested');
  // A later layer must not hide an earlier one that went less well.
  const others = views.filter((view) => view !== main && isReported(view));
  const doubt =
    others.findLast(({ state }) => state === 'mixed') ??
    others.findLast(({ state }) => state !== 'passed' && state !== 'blocked');
  const isDoubted =
    doubt !== undefined &&
    (main?.state === 'passed' || (doubt.state === 'mixed' && main !== undefined && main.state !== 'failed'));
  const state = (isDoubted ? doubt : main)?.state ?? 'untested';
  const isStale = Boolean(main?.stale.length);
  const version = (view: LayerView | undefined) => (view?.version ? ` ${xmlText(view.version)}` : '');
  const words = cell.reached ? [layerWords(cell.reached)] : [say.states[state].label.toLowerCase()];
  if (isDoubted)
    words.push(layerWords(doubt) + (doubt.version && doubt.version !== main.version ? ` on${version(doubt)}` : ''));
  return {
    label: clientLabel(cell.client) + version(main),
    message: words.join('; ') + (isStale ? ' (stale)' : ''),
    colour: COLOURS[(!isStale && LOOKS[state].colour) || 'grey'],
  };
}

const layerWords = (view: LayerView) =>
  `${LOOKS[view.state].symbol} ${view.layer === 'discovery' ? '' : `${say.layers[view.layer].label.toLowerCase()}: `}${say.brief(view)}`;

/** XML has no way to write a control character, and a direction override would reorder the badge. */
const xmlText = (text: string) => text.replace(/\p{C}/gu, '\ufffd');

const PADDING = 7;

/** An estimate for Verdana at 11 px. `textLength` then fits the text to it in whatever font the reader has. */
function widthOf(text: string): number {
  const narrow = text.match(/[ .,:;()fijlrtI-]/g)?.length ?? 0;
  const wide = text.match(/[^ -~]/g)?.length ?? 0;
  return Math.ceil(text.length * 6.9 - narrow * 3 + wide * 3);
}

function Badge({ label, message, colour }: BadgeText) {
  const [left, right] = [widthOf(label) + 2 * PADDING, widthOf(message) + 2 * PADDING];
  return (
    <svg xmlns="http://www.w3.org/2000/svg" width={left + right} height="20" role="img">
      <title>{`${label}: ${message}`}</title>
      <rect width={left + right} height="20" rx="3" fill={colour} />
      <path d={`M3 0H${left}V20H3a3 3 0 0 1-3-3V3a3 3 0 0 1 3-3z`} fill="#333a46" />
      <g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">
        <text x={PADDING} y="14" textLength={widthOf(label)} lengthAdjust="spacingAndGlyphs">
          {label}
        </text>
        <text x={left + PADDING} y="14" textLength={widthOf(message)} lengthAdjust="spacingAndGlyphs">
          {message}
        </text>
      </g>
    </svg>
  );
}
