import { renderToString } from 'preact-render-to-string';
import { wantedClients } from '../format/config.js';
import { clientLabel } from '../format/known-clients.js';
import * as say from '../messages/en/results.js';
import { LOOKS, type Look, SUMMARY_LOOKS } from '../render/looks.js';
import { type Cell, isReported, type LayerView, type SkillResults, SUMMARIES, summaryOf } from '../results/index.js';
import type { SiteFile } from './output-folder.js';
import { ROUTES } from './routes.js';
import { type Site, spellingsOf } from './site.js';

/** An untested client has a badge too, so that a README can link to it before the first report. */
export function badgeClients(site: Site, skill: SkillResults): string[] {
  const reported = [...skill.reports, ...skill.withdrawn].map((report) => report.client.name);
  return [...new Set([...wantedClients(site.registry.config), ...reported, ...skill.awaited])];
}

export function badgeFiles(site: Site): SiteFile[] {
  const file = (path: string, words: () => BadgeText): SiteFile => ({
    path,
    // The renderer escapes for HTML, which unlike XML lets `]]>` stand in text.
    text: () => `${renderToString(<Badge {...words()} />).replaceAll(']]>', ']]&gt;')}\n`,
  });
  return site.derived.skills.flatMap((each) =>
    spellingsOf(each).flatMap((skill) => [
      file(ROUTES.skillBadge(skill), () => skillBadgeOf(each)),
      ...badgeClients(site, each).map((client) => file(ROUTES.badge(skill, client), () => badgeOf(each.cell(client)))),
    ]),
  );
}

const COLOURS = { green: '#1a7f43', red: '#c4242f', yellow: '#946000', grey: '#636c7b' };

interface BadgeText {
  label: string;
  message: string;
  colour: string;
}

const colourOf = (look: Look, isStale: boolean) => COLOURS[(!isStale && LOOKS[look].colour) || 'grey'];

/** The verdict, or else what limits the skill, or else the deepest layer that was observed. */
export function badgeOf(cell: Cell): BadgeText {
  const { code, verdict, problems, isStale, version } = summaryOf(cell);
  const look = SUMMARY_LOOKS[code];
  const [problem] = problems;
  let words = say.summaries[code].label.toLowerCase();
  if (verdict) words = say.verdictLabel(verdict).toLowerCase();
  else if (problem) words += `: ${say.shortProblem(problem)} ${say.setting(problem)}`.trimEnd();
  else if (code === 'installed')
    words = `${cell.reached?.layer === 'install' ? 'installed' : 'found'}, not seen to load`;
  else if (cell.reached) words = layersWords(cell, cell.reached);
  return {
    label: xmlText(`${clientLabel(cell.client)} ${version ?? ''}`.trim()),
    message: xmlText(`${LOOKS[look].colour ? `${LOOKS[look].symbol} ` : ''}${words}${isStale ? ' (stale)' : ''}`),
    colour: colourOf(look, isStale),
  };
}

/** A later layer must not hide an earlier one that went less well. */
function layersWords({ layers }: Cell, reached: LayerView): string {
  const others = Object.values(layers).filter((view) => view !== reached && isReported(view));
  const doubt =
    others.findLast(({ state }) => state === 'mixed') ??
    others.findLast(({ state }) => state !== 'passed' && state !== 'blocked');
  const where = doubt?.version && doubt.version !== reached.version ? ` on ${doubt.version}` : '';
  return say.clauses(say.layerBrief(reached), doubt && say.layerBrief(doubt) + where);
}

/** How many clients have each summary. It is green only if none falls short. */
export function skillBadgeOf({ cells }: SkillResults): BadgeText {
  const summaries = cells.map(summaryOf);
  const counts = SUMMARIES.flatMap((code) => {
    const count = summaries.filter((each) => each.code === code).length;
    return count > 0 ? `${say.summaries[code].label.toLowerCase()} in ${count}` : [];
  });
  const colours = new Set(summaries.map(({ code, isStale }) => colourOf(SUMMARY_LOOKS[code], isStale)));
  const { green, yellow, red, grey } = COLOURS;
  const fallsShort = summaries.some(({ code }) => code === 'fails' || code === 'limited');
  const best =
    colours.has(yellow) || (colours.has(green) && fallsShort) ? yellow : [green, red].find((each) => colours.has(each));
  const stale = summaries.filter(({ isStale }) => isStale).length;
  return {
    label: 'agent clients',
    message: (counts.join(', ') || 'untested') + (stale > 0 ? ` (${stale} stale)` : ''),
    colour: best ?? grey,
  };
}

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
