import { showCommand } from './command.js';
import { enableCopyButtons } from './copy.js';
import { enableFilters } from './filter.js';
import { enableBadgePicker, enableInstallPicker } from './pickers.js';

const all = (selector: string) => document.querySelectorAll<HTMLElement>(selector);

enableCopyButtons();
all('[data-listing]').forEach(enableFilters);
all('[data-install]').forEach(enableInstallPicker);
all('[data-badge]').forEach(enableBadgePicker);

// Only the browser knows the address at which the site is published.
for (const command of location.protocol === 'file:' ? [] : all('[data-address]')) {
  const code = command.querySelector('code');
  code?.replaceChildren(
    code.textContent.replace('SITE_ADDRESS', new URL(command.dataset.address ?? '', location.href).href),
  );
}

for (const code of all('.copyable:not(.prose) code')) if (code.textContent.includes(' --')) showCommand(code);

// The other language opens at the same place, with the same filters.
for (const link of document.querySelectorAll<HTMLAnchorElement>('a[rel=alternate]')) {
  link.addEventListener('click', () => Object.assign(link, { search: location.search, hash: location.hash }));
}
