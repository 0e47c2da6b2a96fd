import { CannotRunError, errorCode } from '../format/errors.js';
import { MIB } from '../format/limits.js';

/** Far above what `site` writes, and low enough that no server can stall a reader or fill its memory. */
export const DOWNLOAD_LIMITS = {
  fileBytes: 16 * MIB,
  totalBytes: 400 * MIB,
  files: 1000,
  fileSeconds: 30,
  totalSeconds: 300,
};

export type DownloadLimits = typeof DOWNLOAD_LIMITS;

/** Gets a site's files, within limits that they share. Sizes are those after decompression. */
export class Download {
  readonly #deadline: number;
  #bytes = 0;

  constructor(
    private readonly site: URL,
    private readonly limits: DownloadLimits,
  ) {
    this.#deadline = Date.now() + limits.totalSeconds * 1000;
  }

  /** The file's text, or nothing if the site has no such file. */
  async text(route: string): Promise<string | undefined> {
    const url = new URL(route, this.site);
    const timeout = Math.max(0, Math.min(this.limits.fileSeconds * 1000, this.#deadline - Date.now()));
    const stop = new AbortController();
    const timer = setTimeout(() => stop.abort(), timeout);
    try {
      const response = await fetch(url, { signal: stop.signal, headers: { accept: 'application/json' } });
      if (url.protocol === 'https:' && !response.url.startsWith('https:'))
        throw new CannotRunError(`${url} leads on to an address without https. Give that address if you trust it.`);
      if (response.status === 404) return undefined;
      if (!response.ok)
        throw new CannotRunError(`${url} answered with status ${response.status}. Try later, or read a clone.`);
      return await this.#read(response, url);
    } catch (error) {
      if (error instanceof CannotRunError) throw error;
      if (stop.signal.aborted) throw new CannotRunError(`${url} took too long to answer. Try later, or read a clone.`);
      const cause = (error as Error).cause ?? error;
      const reason = errorCode(cause) ?? (cause as Error).message;
      throw new CannotRunError(`${url} could not be reached (${reason}). Check the address and your connection.`);
    } finally {
      clearTimeout(timer);
      // Closes a body that was not read to its end.
      stop.abort();
    }
  }

  async #read(response: Response, url: URL): Promise<string> {
    const { fileBytes, totalBytes } = this.limits;
    const reader = response.body?.getReader();
    const chunks: Uint8Array[] = [];
    let size = 0;
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      size += part.value.length;
      this.#bytes += part.value.length;
      if (size > fileBytes || this.#bytes > totalBytes) {
        const [what, limit] = size > fileBytes ? [url, fileBytes] : [this.site, totalBytes];
        throw new CannotRunError(`${what} is over the limit of ${limit / MIB} MiB. Read a clone of the registry.`);
      }
      chunks.push(part.value);
    }
    return new TextDecoder().decode(Buffer.concat(chunks));
  }
}
