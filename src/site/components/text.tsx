import type { ComponentChildren } from 'preact';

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
    <ul>
      {items.map((item) => (
        <li>
          <Said>{item}</Said>
        </li>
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
      <button type="button" class="copy needs-script" aria-label={`Copy ${what}`}>
        Copy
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

/** Names and values. One with no value is left out. */
export function Facts({ facts }: { facts: Record<string, ComponentChildren> }) {
  const given = Object.entries(facts).filter(([, value]) => value !== undefined && value !== false && value !== '');
  if (given.length === 0) return null;
  return (
    <dl class="facts">
      {given.map(([name, value]) => (
        <div>
          <dt>{name}</dt>
          <dd>{typeof value === 'string' ? <Said>{value}</Said> : value}</dd>
        </div>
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
          <th scope="col">{name}</th>
        ))}
      </tr>
    </thead>
  );
}
