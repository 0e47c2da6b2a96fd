/** The scripts, styles and icon by file name. `npm run build` bundles them into assets.js. */
export const ASSETS: Record<string, string>;
