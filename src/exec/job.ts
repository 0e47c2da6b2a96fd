/** What long work reports to, and is stopped by. */
export interface Job {
  progress(message: string): void;
  signal: AbortSignal;
}
