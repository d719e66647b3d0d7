// The browser tests use the system's Chromium. A machine without one gets it here.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import which from 'which';
import { executablePath } from '../tests/support/chromium.ts';

if (!executablePath && !existsSync(chromium.executablePath())) {
  const mayUseApt = process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true });
  const command = mayUseApt
    ? 'apt-get update -qq && apt-get install -y -qq chromium'
    : 'npx playwright install chromium';
  execSync(command, { stdio: 'inherit' });
}
