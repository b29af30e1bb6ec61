#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import manifest from '../../package.json' with { type: 'json' };
import { openInBrowser } from './desktop.ts';
import { HELP, readFlags, type Flags } from './flags.ts';
import { startHost } from './host.ts';
import { invitation, lanAddress } from './lan.ts';

// The `flipside` command. It runs as bin/flipside.js, beside the built site.

const site = fileURLToPath(new URL('../dist/', import.meta.url));

const PORT_TROUBLE: Record<string, string> = {
  EADDRINUSE: 'is already in use, perhaps by another Flipside',
  EACCES: 'is not open to this user',
};

function exit(message: string, status: number): never {
  console.error(message);
  process.exit(status);
}

function flagsOrExit(): Flags {
  try {
    return readFlags(process.argv.slice(2));
  } catch (error) {
    exit(`${(error as Error).message}\nSee flipside --help.`, 2);
  }
}

async function serve(flags: Flags) {
  const lan = flags.lan ? lanAddress() : undefined;
  const host = await startHost({ ...flags, site, lan }).catch((error: unknown) => {
    const { syscall, code = '', message } = error as NodeJS.ErrnoException;
    const trouble = syscall === 'listen' && PORT_TROUBLE[code];
    exit(trouble ? `Port ${flags.port} ${trouble}. Choose another with --port.` : message, 1);
  });
  console.log(`Flipside is at ${host.url} (Ctrl+C stops it)`);
  if (flags.lan || flags.proxy) console.log(invitation(host.address));
  if (!flags['no-open']) await openInBrowser(host.url);
}

const flags = flagsOrExit();
if (flags.help) console.log(HELP);
else if (flags.version) console.log(manifest.version);
else await serve(flags);
