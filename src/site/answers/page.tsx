import { createHash } from 'node:crypto';
import { renderToString } from 'preact-render-to-string';
import type { Section, ShownAnswer, ShownCheck, TaskRow } from './content.js';
import { offerCorrections } from './script.js';
import { STYLES } from './styles.js';

const SCRIPT = `(${offerCorrections})()`;
const hashOf = (text: string) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/** One file that loads nothing, and runs nothing but its own script. */
export function answersPage(sections: readonly Section[]): string {
  const policy = `default-src 'none'; script-src ${hashOf(SCRIPT)}; style-src ${hashOf(STYLES)}; base-uri 'none'`;
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content={policy} />
        <title>Answers: {sections[0]?.title}</title>
        <style dangerouslySetInnerHTML={{ __html: STYLES }} />
      </head>
      <body>
        <main>
          <h1>Answers</h1>
          <p>This page is on your machine only. Secrets are redacted, but read it before you pass it on.</p>
          {sections.map((section) => (
            <Setting {...section} />
          ))}
        </main>
        <footer>
          <button type="button" disabled>
            Save your corrections
          </button>
          Then: <code>skill-compat run --corrections corrections.json</code>
        </footer>
        <script dangerouslySetInnerHTML={{ __html: SCRIPT }} />
      </body>
    </html>
  );
  return `<!doctype html>\n${renderToString(page)}\n`;
}

function Setting({ title, sentence, totals, tasks }: Section) {
  return (
    <>
      <h2>{title}</h2>
      <p>{sentence}</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a table that scrolls must be reached by keyboard. */}
      <section class="totals" tabIndex={0} aria-label={`Totals of ${title}`}>
        <table>
          <tr>
            {totals.header.map((cell) => (
              <th scope="col">{cell}</th>
            ))}
          </tr>
          {totals.rows.map(([name, ...cells]) => (
            <tr>
              <th scope="row">{name}</th>
              {cells.map((cell) => (
                <td>{cell}</td>
              ))}
            </tr>
          ))}
        </table>
      </section>
      {tasks.map((task) => (
        <Task {...task} />
      ))}
    </>
  );
}

function Task({ label, text, expectsSkill, inputs, answers }: TaskRow) {
  return (
    <>
      <h3>
        {label}
        {!expectsSkill && ' (the skill should stay out)'}
      </h3>
      <pre>{text}</pre>
      <Files verb="Given" files={inputs} />
      <div class="answers">
        {answers.map((answer) => (
          <Answer {...answer} />
        ))}
      </div>
    </>
  );
}

function Answer({ title, facts, text, files, checks }: ShownAnswer) {
  return (
    <article>
      <h4>{title}</h4>
      <p>{facts.join(' · ')}</p>
      <pre>{text.trim() || '(no text)'}</pre>
      <Files verb="Wrote" files={files} />
      {checks.map((check) => (
        <Check {...check} />
      ))}
    </article>
  );
}

function Files({ verb, files }: { verb: string; files: Record<string, string> }) {
  const entries = Object.entries(files);
  return (
    <>
      {entries.map(([path, text]) => (
        <details open={verb === 'Wrote' && entries.length === 1 && text.length < 2000}>
          <summary>
            {verb} {path}
          </summary>
          <pre>{text}</pre>
        </details>
      ))}
    </>
  );
}

function Check({ id, text, met, by, evidence }: ShownCheck) {
  return (
    <fieldset>
      <legend>{text}</legend>
      <label>
        <input type="radio" name={id} value="met" checked={met === true} /> Met
      </label>
      <label>
        <input type="radio" name={id} value="not-met" checked={met === false} /> Not met
      </label>
      <small>
        {met === undefined ? 'Not judged.' : `Judged by a ${by ?? 'person'}.`} {evidence}
      </small>
    </fieldset>
  );
}
