/** Each screen's id, and its path in the address. Its title is the message `title.<id>`. */
const PATHS = {
  home: '/',
  new: '/new',
  game: '/game',
  daily: '/daily',
  ladder: '/ladder',
  setup: '/setup',
  room: '/room',
  review: '/review',
  records: '/records',
  people: '/people',
  person: '/people/edit',
  decks: '/decks',
  deck: '/decks/cards',
  import: '/decks/import',
  editor: '/decks/edit',
  print: '/decks/print',
  send: '/send',
  receive: '/receive',
  assign: '/assign',
  homework: '/homework',
  class: '/class',
  settings: '/settings',
};
export type ScreenId = keyof typeof PATHS;

export type Query = URLSearchParams | Record<string, string>;

export function href(id: ScreenId, params: Query = {}): string {
  const query = String(new URLSearchParams(params));
  return `#${PATHS[id]}${query && `?${query}`}`;
}

/** The screen that an address's hash names, if any, and its parameters. */
export function routeOf(hash: string) {
  const [, path = '', query] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash) ?? [];
  const id = (Object.keys(PATHS) as ScreenId[]).find((each) => PATHS[each] === `/${path}`);
  return { id, params: new URLSearchParams(query) };
}
