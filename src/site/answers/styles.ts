export const STYLES = `
:root { color-scheme: light dark; font: 1rem/1.5 system-ui, sans-serif; --line: #8886; --fill: #8881; }
body { max-width: 80rem; margin: 0 auto; padding: 0 1rem; background: Canvas; overflow-wrap: anywhere; }
h2 { margin-top: 2.5rem; }
h3 { margin: 2rem 0 0.5rem; padding-top: 1rem; border-top: 1px solid var(--line); }
h4, article p { margin: 0 0 0.5rem; }
pre { margin: 0 0 0.75rem; padding: 0.75rem; white-space: pre-wrap; background: var(--fill); border-radius: 0.25rem; }
summary { padding: 0.25rem 0; cursor: pointer; }
.totals { overflow-x: auto; }
table { border-collapse: collapse; white-space: nowrap; }
th, td { padding: 0.25rem 1.5rem 0.25rem 0; text-align: left; border-bottom: 1px solid var(--line); }
.answers { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr)); gap: 1rem; }
article { min-width: 0; padding: 1rem; border: 1px solid var(--line); border-radius: 0.5rem; }
fieldset { min-width: 0; margin: 0.75rem 0 0; padding: 0 0 0 0.75rem; border: 0; border-left: 0.25rem solid var(--line); }
fieldset:has([value="met"]:checked) { border-color: #2a9d4a; }
fieldset:has([value="not-met"]:checked) { border-color: #d9372b; }
legend { float: left; width: 100%; padding: 0; }
label { display: inline-block; padding: 0.25rem 1rem 0.25rem 0; }
small { display: block; }
footer { position: sticky; bottom: 0; margin-top: 2rem; padding: 0.75rem 0; background: Canvas; border-top: 1px solid var(--line); }
html { scroll-padding-bottom: 6rem; }
button { margin-right: 0.5rem; padding: 0.25rem 0.75rem; font: inherit; }
`;
