import { scrubValue } from '../privacy/index.js';
import { loadConfig } from '../registry/load.js';
import { type Diagnosis, diagnose } from '../skill/doctor.js';

export interface DoctorOptions {
  /** The registry whose configuration applies. Default: the current folder. */
  root?: string;
  /** A skill's folder, or a folder of skills. */
  folder: string;
}

/** Why a client may drop or overlook each skill. It starts nothing. */
export async function doctor({ root = '.', folder }: DoctorOptions): Promise<{ skills: Diagnosis[] }> {
  const config = await loadConfig(root);
  return { skills: scrubValue(diagnose(folder, config), config.privacy).value };
}
