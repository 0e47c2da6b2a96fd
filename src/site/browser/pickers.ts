import { showCommand } from './command.js';

/** Shows the command for the client that the reader picks, or came by. */
export function enableInstallPicker(card: HTMLElement): void {
  const [select, code] = [card.querySelector('select'), card.querySelector('code')];
  if (!select || !code) return;
  const show = () => {
    showCommand(code, code.textContent.replace(/\S+$/, select.selectedOptions[0]?.dataset.agent ?? select.value));
  };
  const follow = () => {
    const client = new URLSearchParams(location.search).get('client') ?? location.hash.replace('#client-', '');
    if ([...select.options].some(({ value }) => value === client)) select.value = client;
    show();
  };
  select.addEventListener('change', show);
  // By then a browser has put back the choice from before a reload.
  addEventListener('pageshow', show);
  addEventListener('hashchange', follow);
  follow();
}

export function enableBadgePicker(section: HTMLElement): void {
  const [select, image, code] = [
    section.querySelector('select'),
    section.querySelector('img'),
    section.querySelector('code'),
  ];
  if (!select || !image || !code) return;
  const { src, alt } = image;
  const show = () => {
    const label = select.selectedOptions[0]?.text ?? '';
    const page = location.href.replace(/[?#].*/, '') + select.value.replace(/(.+)\.svg$/, '#client-$1');
    Object.assign(image, select.value ? { src: src.replace(/\.svg$/, `/${select.value}`), alt: label } : { src, alt });
    code.textContent = `[![${label}](<${image.src}>)](<${page}>)`;
  };
  select.addEventListener('change', show);
  addEventListener('pageshow', show);
  show();
}
