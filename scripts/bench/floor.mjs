// The least that any checker must do: read each report and parse it.
import { readdirSync, readFileSync } from 'node:fs';

for (const skill of readdirSync('compatibility-reports')) {
  const folder = `compatibility-reports/${skill}`;
  for (const name of readdirSync(folder)) JSON.parse(readFileSync(`${folder}/${name}`, 'utf8'));
}
