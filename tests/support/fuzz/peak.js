// Loaded ahead of a command, to report the most memory that it ever held.
import { writeFileSync } from 'node:fs';

process.on('exit', () =>
  writeFileSync(process.env.DIPPER_PEAK_FILE, String(process.resourceUsage().maxRSS / 1024)),
);
