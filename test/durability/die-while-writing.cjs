// Preloaded into the command line. At the write numbered FAULT_AT it writes half, and then dies or finds the disk full.
const fs = require('node:fs');

const { writeFileSync } = fs;
let writes = 0;

fs.writeFileSync = (target, content, ...rest) => {
  if (++writes !== Number(process.env.FAULT_AT)) return writeFileSync(target, content, ...rest);
  writeFileSync(target, content.slice(0, content.length / 2), ...rest);
  if (process.env.FAULT === 'kill') process.kill(process.pid, 'SIGKILL');
  throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
};

require('node:module').syncBuiltinESMExports();
