import { type Fact, type Line, linesOf, type Span, type StyledSpan } from '../../render/page.js';
import { ROUTES, taskAnchor } from '../routes.js';
import { SourceLink } from './evidence.js';
import { currentSite, Link } from './layout.js';
import { Mark } from './mark.js';
import { Facts, Outside } from './text.js';

/** The facts that the terminal shows too. */
export function FactList({ facts }: { facts: readonly Fact[] }) {
  const lineOf = (line: Line) => (typeof line === 'string' ? line : [line].flat().map(spanOf));
  return <Facts facts={facts.map((fact) => [fact[0], ...linesOf(fact).map(lineOf)])} />;
}

function spanOf(span: Span) {
  const { text, look, link, code, style } = typeof span === 'string' ? ({ text: span } as StyledSpan) : span;
  if (link === 'url') return <Outside url={text} />;
  if (link === 'user') return <Outside url={`https://github.com/${encodeURIComponent(text)}`}>{text}</Outside>;
  if (link === 'source') return <SourceLink source={text} />;
  if (link === 'task') return <PlannedTaskLink cited={text} />;
  if (code) return <code>{text}</code>;
  if (style === 'dim') return <small>{text}</small>;
  return look ? <Mark look={look}>{text}</Mark> : text;
}

function PlannedTaskLink({ cited }: { cited: string }) {
  const [planId = '', taskId = ''] = cited.split('#');
  const plan = currentSite().plansById.get(planId);
  if (!plan?.tasks.some(({ id }) => id === taskId)) return <span>{cited}</span>;
  return <Link to={`${ROUTES.plan(planId)}#${taskAnchor(taskId)}`}>{cited}</Link>;
}
