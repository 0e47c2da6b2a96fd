// Stands in for `node:path`, which secretlint's rules import to name the file that they scan.
export const basename = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

export default { basename };
