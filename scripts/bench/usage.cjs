// Preloaded into each measured process. It reports the process's CPU time and peak memory on descriptor 3.
const { existsSync, readFileSync, writeSync } = require('node:fs');

/** The CPU seconds of finished child processes, such as git. Only Linux tells. */
function childSeconds() {
  if (!existsSync('/proc/self/stat')) return 0;
  const fields = readFileSync('/proc/self/stat', 'utf8').split(') ').at(-1).split(' ');
  return (Number(fields[13]) + Number(fields[14])) / 100;
}

process.on('exit', () => {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  writeSync(3, JSON.stringify({ cpu: (userCPUTime + systemCPUTime) / 1e6 + childSeconds(), megabytes: maxRSS / 1024 }));
});
