import { enableCopyButtons } from './copy.js';
import { enableFilters } from './filter.js';

enableCopyButtons();
const listing = document.querySelector<HTMLElement>('[data-listing]');
if (listing) enableFilters(listing);

// Only the browser knows the address at which the site is published.
for (const snippet of document.querySelectorAll('[data-badge]')) {
  const [link, image] = [snippet.querySelector('a'), snippet.querySelector('img')];
  const page = `${location.href.replace(/[?#].*/, '')}#${snippet.getAttribute('data-badge')}`;
  snippet.querySelector('code')?.replaceChildren(`[![${link?.title}](<${image?.src}>)](<${page}>)`);
}
for (const command of location.protocol === 'file:' ? [] : document.querySelectorAll('[data-address] code')) {
  command.textContent = command.textContent.replace('SITE_ADDRESS', new URL('..', location.href).href);
}
