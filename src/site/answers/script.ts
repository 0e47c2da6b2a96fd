import type { Corrections } from './content.js';

/** It goes into the page as its own source, so it can use nothing from outside itself. */
export function offerCorrections(): void {
  const button = document.querySelector('button') as HTMLButtonElement;
  const changed = () =>
    [...document.querySelectorAll<HTMLInputElement>('input:checked')].filter((input) => !input.defaultChecked);
  const update = () => {
    const count = changed().length;
    button.disabled = count === 0;
    button.textContent = count === 1 ? 'Save 1 correction' : `Save ${count || 'your'} corrections`;
  };
  addEventListener('change', update);
  // A browser restores the choices after a reload, and says nothing of it.
  addEventListener('pageshow', update);
  button.addEventListener('click', () => {
    const file: Corrections = {
      corrections: Object.fromEntries(changed().map(({ name, value }) => [name, value === 'met'])),
    };
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([JSON.stringify(file, null, 2)], { type: 'application/json' }));
    link.download = 'corrections.json';
    link.click();
  });
}
