import { spawn } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Builder } from 'selenium-webdriver';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';

const onPath = (...names) =>
  names
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);

const miniBrowser = () =>
  (existsSync('/usr/lib') ? readdirSync('/usr/lib') : [])
    .flatMap((system) =>
      ['4.1', '4.0'].map((api) => `/usr/lib/${system}/webkit2gtk-${api}/MiniBrowser`),
    )
    .find(existsSync);

/** For each engine: the browser, the command that runs its driver, and what to ask that for. */
const ENGINES = {
  chromium: {
    browser: onPath('chromium', 'chromium-browser', 'google-chrome'),
    driver: [onPath('chromedriver')],
    capabilities: (binary, { profile, flags = [], prefs }) => ({
      browserName: 'chrome',
      'goog:chromeOptions': {
        binary,
        prefs,
        args: [
          ...['--headless', '--disable-gpu', '--disable-quic', '--disable-component-update'],
          ...['--disable-background-networking', '--mute-audio', `--user-data-dir=${profile}`],
          ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
          ...flags,
        ],
      },
    }),
  },
  firefox: {
    browser: onPath('firefox-esr', 'firefox'),
    driver: [onPath('geckodriver'), '--websocket-port=0'],
    capabilities: (binary, { profile }) => ({
      browserName: 'firefox',
      'moz:firefoxOptions': {
        binary,
        args: ['--headless', '--profile', profile],
        // The driver relaxes this, which would hide what fails for people who open a file.
        prefs: { 'security.fileuri.strict_origin_policy': true },
      },
    }),
  },
  webkit: {
    browser: miniBrowser(),
    driver: [onPath('xvfb-run'), '-a', '-s', '-screen 0 1600x1200x24', onPath('WebKitWebDriver')],
    capabilities: (binary) => ({
      browserName: 'MiniBrowser',
      'webkitgtk:browserOptions': { binary, args: ['--automation'] },
    }),
  },
};

/** `ENGINES=firefox,webkit` picks other engines. */
export const WANTED = process.env.ENGINES?.split(',') ?? ['chromium'];

export const isInstalled = (engine) =>
  [ENGINES[engine].browser, ...ENGINES[engine].driver].every(Boolean);

const running = new Set();
process.on('exit', () => running.forEach((kill) => kill()));

/** Starts a driver and its browser in a process group of their own, so both can be killed. */
export async function startEngine(engine, options) {
  const {
    browser,
    driver: [command, ...args],
    capabilities,
  } = ENGINES[engine];
  const port = await findFreePort();
  const child = spawn(command, [...args, `--port=${port}`], { stdio: 'ignore', detached: true });
  child.unref();
  const kill = (signal = 'SIGTERM') => running.delete(kill) && process.kill(-child.pid, signal);
  running.add(kill);

  const server = `http://127.0.0.1:${port}`;
  const isUp = () => fetch(`${server}/status`).catch(() => null);
  for (let tries = 0; tries < 300 && !(await isUp()); tries++) await sleep(50);
  const builder = new Builder()
    .usingServer(server)
    .withCapabilities(capabilities(browser, options));
  return { driver: await builder.build(), kill };
}
