/** How a repository's skills are installed through a client's own plugin system, into its home. */
export interface PluginRoute {
  /** The files that offer a repository to this client, the preferred one first. */
  manifests: string[];
  /** Its own form of a plugin's manifest, which it prefers to Claude Code's. */
  ownManifest?: string;
  /** The client's arguments that make a folder known as a marketplace, if it needs that. */
  addArgs?(folder: string): string[];
  /** Its arguments that install one of the folder's plugins. */
  installArgs(folder: string, plugin: { name: string; marketplace: string | undefined }): string[];
  /** Whether a refusal is only of the local copy, because the marketplace's name is kept for this very source. */
  refusesOnlyCopy?(refusal: string, source: string): boolean;
  /** Where the files land, under the home. */
  folder: string;
}

export const CLAUDE_MARKETPLACE = '.claude-plugin/marketplace.json';

/** Where a plugin of a marketplace may have its manifest, the preferred place first. */
export const pluginManifests = ({ ownManifest }: Pick<PluginRoute, 'ownManifest'>): string[] =>
  [ownManifest ?? [], '.claude-plugin/plugin.json'].flat();

/** For a client that first adds a marketplace, and then takes each plugin from it with `verb`. */
export const marketplaceCommands = (verb: string): Pick<PluginRoute, 'addArgs' | 'installArgs'> => ({
  addArgs: (folder) => ['plugin', 'marketplace', 'add', folder],
  installArgs: (_folder, { name, marketplace }) => ['plugin', verb, '--', `${name}@${marketplace}`],
});
