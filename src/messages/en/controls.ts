/** The few words that the site's script needs in the browser. */
export const controls = {
  /** The language's tag, and its name in itself. */
  tag: 'en',
  name: 'English',
  copy: 'Copy',
  copyOf: (what: string) => `Copy ${what}`,
  copied: 'Copied',
  selected: 'Selected',
  searching: 'Searching…',
  matches: (found: number, all: string) => `${found} of ${all}`,
  similar: 'Nothing has all of these words, so these are the nearest.',
  notLoaded: 'The search could not be loaded. Check your connection, and try again.',
  unknownValue: (filter: string, value: string) =>
    `The link asks for “${value}” under “${filter}”. This list has no such choice, so that filter is not applied.`,
};
