import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { readFlags } from '../../src/host/flags.ts';
import { invitation, lanAddress } from '../../src/host/lan.ts';
import { aMatch } from '../support/games.js';
import { installCommand, spawnHost, tempFolder } from '../support/host.js';
import { gather, newPicture, roomAt, useHosts } from './devices.js';

describe('The flipside command', () => {
  const serve = useHosts();
  let command;
  beforeAll(async () => (command = await installCommand(tempFolder())));
  const run = (...args) => spawnSync(command, ['--no-open', ...args], { encoding: 'utf8' });

  it('prints its help and its version', () => {
    expect(run('--help').stdout).toContain('--port');
    expect(run('--version').stdout).toBe(`${manifest.version}\n`);
  });

  it('says plainly what is wrong with its arguments', () => {
    for (const args of [
      ['--prot'],
      ['--port'],
      ['--port', '65536'],
      ['--origin', 'ftp://a.test'],
      ['--embed-in', 'https://a.test; script-src *'],
    ]) {
      const { status, stderr } = run(...args);
      expect(status).toBe(2);
      expect(stderr).toContain(args[0]);
      expect(stderr).toMatch(/^.*\nSee flipside --help\.\n$/);
    }
  });

  it('says plainly that its port is taken', async () => {
    const { port } = new URL((await serve()).url);
    const { status, stderr } = run('--port', port);
    expect(status).toBe(1);
    expect(stderr).toMatch(`^Port ${port} is already in use.*\n$`);
  });

  it('stops at a data folder that it cannot write to', () => {
    const { status, stderr } = run('--port', '0', '--data', join(command, 'rooms'));
    expect(status).toBe(1);
    expect(stderr).toMatch(/^Cannot write to .*rooms \(ENOTDIR\).*--data\.\n$/);
  });

  it('keeps to a fixed loopback port unless told otherwise', () => {
    expect(readFlags([])).toEqual(jasmine.objectContaining({ bind: '127.0.0.1', port: 3547 }));
    expect(readFlags(['--lan']).bind).toBe('0.0.0.0');
    expect(readFlags(['--origin', 'https://a.test/b']).proxy.href).toBe('https://a.test/b/');
    expect(readFlags(['--port', '1']).data).not.toBe(readFlags([]).data);
  });

  it('lets the sites that it is told of frame the page', async () => {
    const args = ['--embed-in', 'https://Moodle.test/', '--embed-in', 'http://a.test:8080'];
    const { headers } = await fetch((await serve({ framers: readFlags(args).framers })).url);
    expect(headers.get('content-security-policy')).toBe(
      'frame-ancestors https://moodle.test http://a.test:8080',
    );
  });

  it('invites others to the address that a phone can reach', () => {
    const nic = (address, internal = false) => [{ address, internal, family: 'IPv4' }];
    const lo = nic('127.0.0.1', true);
    const all = { lo, docker0: nic('172.17.0.1'), eth0: nic('192.0.2.7'), wlan0: nic('10.0.0.5') };
    expect(lanAddress(all)).toBe('10.0.0.5');
    expect(lanAddress({ lo })).toBeUndefined();
    expect(invitation('http://10.0.0.5:3547/')).toMatch(/10\.0\.0\.5:3547[^]*█/);
    expect(invitation(null)).toContain('no network');
  });

  it('serves the site, and its rooms outlive a SIGKILL', async () => {
    const site = tempFolder();
    writeFileSync(join(site, 'index.html'), 'the page');
    const host = await spawnHost({ site });
    expect(await (await fetch(host.url)).text()).toBe('the page');

    const picture = newPicture('kept');
    const { room, maker, guest, layout } = await gather(host);
    const [first, second] = aMatch(layout);
    await room.upload(picture);
    await guest.ask({ type: 'rename', seat: 1, name: 'Bo' });
    await maker.flip(0, first);
    const shown = maker.latest('view').view;
    await host.kill();
    appendFileSync(join(host.data, room.id, 'room.jsonl'), '\n{"entry":{"type":"fl');
    await host.restart();

    expect(await (await room.enter(guest.token)).view()).toEqual(shown);
    expect(await (await room.download(picture.key)).text()).toBe('kept');
    expect(await (await room.enter(room.maker)).flip(0, second)).toBeNull();
    await host.restart();
    expect((await (await room.enter(guest.token)).view()).seats[0].score).toBe(2);
    await host.kill();
  }, 30_000);

  it('starts even if a stored room is damaged', async () => {
    spyOn(console, 'error');
    const data = tempFolder();
    const id = 'f'.repeat(32);
    mkdirSync(join(data, id));
    writeFileSync(join(data, id, 'room.jsonl'), '{}');
    expect((await roomAt(await serve({ data }), id).enter()).error).toBe('no-room');
    expect(console.error).toHaveBeenCalledTimes(1);
  });
});
