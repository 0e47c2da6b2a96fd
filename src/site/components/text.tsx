import type { ComponentChildren } from 'preact';
import { controlWords } from '../page-language.js';

/** Han characters are drawn and read aloud differently in each language. */
function languageOf(text: string): string | undefined {
  if (/[\u3040-\u30ff]/.test(text)) return 'ja';
  return (text.match(/[\u4e00-\u9fff]/g)?.length ?? 0) * 4 > text.length ? 'zh' : undefined;
}

/** A reporter's words. They keep their line breaks, and cannot turn the text around them backwards. */
export function Said({ children }: { children: string }) {
  return <bdi lang={languageOf(children)}>{children}</bdi>;
}

export function SaidList({ items }: { items: readonly string[] }) {
  return (
    <ul class="said">
      {items.map((item) => (
        <li lang={languageOf(item)}>{item}</li>
      ))}
    </ul>
  );
}

/** Text to be copied exactly. `what` completes "Copy …" for a screen reader. */
export function Copyable({ text, what, prose }: { text: string; what: string; prose?: boolean }) {
  return (
    <div class={prose ? 'copyable prose' : 'copyable'}>
      <pre>
        <code lang={languageOf(text)}>{text}</code>
      </pre>
      <button type="button" class="copy" aria-label={controlWords().copyOf(what)}>
        {controlWords().copy}
      </button>
    </div>
  );
}

/** A link that a stranger gave. Anything but a web address stays text. */
export function Outside({ url, children }: { url: string; children?: ComponentChildren }) {
  const label = children ?? <Said>{url}</Said>;
  if (!/^https?:\/\//.test(url) || !URL.canParse(url)) return <span>{label}</span>;
  return (
    <a href={url} rel="nofollow ugc noreferrer">
      {label}
    </a>
  );
}

/** The project's own sentences, in which backticks mark code. */
export function Sentence({ children }: { children: string }) {
  return <>{children.split(/`([^`]+)`/).map((part, index) => (index % 2 ? <code>{part}</code> : part))}</>;
}

/** A page's own prose, which may also have `**bold**`, and a `[label]` for each of the addresses in `links`. */
export function Prose({ links = [], children }: { links?: readonly (string | undefined)[]; children: string }) {
  const left = [...links];
  const parts = children.split(/(\*\*.+?\*\*|\[.+?\])/).map((part, index) => {
    if (index % 2 === 0) return <Sentence>{part}</Sentence>;
    if (part.startsWith('*')) return <strong>{part.slice(2, -2)}</strong>;
    const href = left.shift();
    return href ? <a href={href}>{part.slice(1, -1)}</a> : part.slice(1, -1);
  });
  return <>{parts}</>;
}

type Fact = readonly [name: ComponentChildren, ...values: ComponentChildren[]];

/** Names and their values. One with no value is left out. */
export function Facts({ facts }: { facts: readonly Fact[] }) {
  const given = facts
    .map(([name, ...values]) => [name, values.filter(Boolean)] as const)
    .filter(([, own]) => own.length > 0);
  if (given.length === 0) return null;
  return (
    <dl class="facts">
      {given.map(([name, values]) => (
        <>
          <dt>{name}</dt>
          {values.map((value) => (
            <dd lang={typeof value === 'string' ? languageOf(value) : undefined}>{value}</dd>
          ))}
        </>
      ))}
    </dl>
  );
}

/** A wide table scrolls inside this, by keyboard too, and the page does not. */
export function Scroller({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <section class="scroller" aria-label={label} tabindex={0}>
      {children}
    </section>
  );
}

export function Headings({ names }: { names: readonly string[] }) {
  return (
    <thead>
      <tr>
        {names.map((name) => (
          <th>{name}</th>
        ))}
      </tr>
    </thead>
  );
}
