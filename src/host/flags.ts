import { join } from 'node:path';
import { parseArgs } from 'node:util';
import envPaths from 'env-paths';
import * as v from 'valibot';

/** Fixed, because a browser keeps saved games by address. It spells FLIP on a phone's keys. */
const PORT = '3547';

export const HELP = `Usage: flipside [options]

Serves the Flipside memory game and opens it in your browser.

  --port NUMBER   listen on this port (default ${PORT}; 0 takes any free one)
  --lan           let other devices on your network join
  --origin URL    the public address, when behind a proxy
  --embed-in URL  let the site at this origin show Flipside in a frame; may be repeated
  --data DIR      keep rooms in this folder
  --no-open       do not open a browser
  -v, --version   print the version
  -h, --help      print this help`;

const OPTIONS = {
  port: { type: 'string', default: PORT },
  lan: { type: 'boolean' },
  origin: { type: 'string' },
  'embed-in': { type: 'string', multiple: true },
  data: { type: 'string' },
  'no-open': { type: 'boolean' },
  version: { type: 'boolean', short: 'v' },
  help: { type: 'boolean', short: 'h' },
} as const;

const Port = v.message(
  v.pipe(v.string(), v.digits(), v.transform(Number), v.maxValue(65_535)),
  '--port takes a number from 0 to 65535.',
);

const Origin = v.message(
  v.pipe(
    v.string(),
    v.url(),
    v.regex(/^https?:\/\/[^?#]+$/),
    v.transform((url) => new URL(url.replace(/\/?$/, '/'))),
  ),
  '--origin takes an address such as https://games.example.org.',
);

/** An origin and nothing more, so that it can add nothing else to the page's policy. */
const Framer = v.message(
  v.pipe(
    v.string(),
    v.regex(/^https?:\/\/[a-z\d.-]+(:\d+)?\/?$/i),
    v.url(),
    v.transform((url) => new URL(url).origin),
  ),
  '--embed-in takes an origin such as https://moodle.example.org.',
);

const Folder = v.pipe(v.string(), v.nonEmpty('--data takes the name of a folder.'));

/** Throws an error whose message is fit to show. */
export function readFlags(args: string[]) {
  const { values } = parseArgs({ args, options: OPTIONS });
  const port = v.parse(Port, values.port);
  // Servers on different ports must not share rooms.
  const ownData = join(envPaths('flipside', { suffix: '' }).data, `rooms-${port}`);
  return {
    ...values,
    port,
    bind: values.lan ? '0.0.0.0' : '127.0.0.1',
    proxy: v.parse(v.optional(Origin), values.origin),
    framers: v.parse(v.array(Framer), values['embed-in'] ?? []),
    data: v.parse(Folder, values.data ?? ownData),
  };
}
export type Flags = ReturnType<typeof readFlags>;
