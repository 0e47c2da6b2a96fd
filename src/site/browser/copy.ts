import { controlWords } from '../page-language.js';

/** One listener serves every button, also those in rows that are loaded later. */
export function enableCopyButtons(): void {
  const words = controlWords();
  const announcer = Object.assign(document.createElement('div'), { className: 'visually-hidden' });
  announcer.setAttribute('aria-live', 'polite');
  document.body.append(announcer);
  document.addEventListener('click', async ({ target }) => {
    const button = (target as Element).closest<HTMLElement>('button.copy');
    const source = button?.closest('.copyable')?.querySelector('code');
    if (!button || !source) return;
    const message = (await copy(source)) ? words.copied : words.selected;
    button.dataset.label ??= button.ariaLabel ?? '';
    Object.assign(button, { textContent: message, ariaLabel: message });
    announcer.replaceChildren(message);
    setTimeout(() => {
      Object.assign(button, { textContent: words.copy, ariaLabel: button.dataset.label });
      announcer.replaceChildren();
    }, 2000);
  });
}

async function copy(source: Element): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(source.textContent ?? '');
    return true;
  } catch {
    // A page served over plain http has no clipboard, so the reader gets the text ready to copy.
    getSelection()?.selectAllChildren(source);
    return false;
  }
}
