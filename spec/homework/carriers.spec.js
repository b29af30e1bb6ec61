import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DomUtils, parseDocument } from 'htmlparser2';
import { mediaFromDataUrls, toDataUrl } from '../../src/formats/homework/data-urls.ts';
import { readHomeworkLink, writeHomeworkLink } from '../../src/formats/homework/link.ts';
import { readHomeworkPage, writeHomeworkPage } from '../../src/formats/homework/page.ts';
import { readCodes } from '../../src/homework/result-code.ts';
import { ATTEMPT } from '../../src/storage/documents/attempt.ts';
import { readDocument } from '../../src/storage/documents/document.ts';
import { MARKBOOK } from '../../src/storage/documents/homework.ts';
import { gameFor, homeworkOf, wordsOf } from '../support/homework.js';
import { photo } from '../support/storage.js';

const pageOf = (homework) =>
  writeHomeworkPage(
    { homework, addresses: {}, language: { lang: 'en', dir: 'ltr' } },
    { packed: 'AAAA', unpacker: 'unpack()', hashes: ['sha256-abc'] },
    'Open this in a browser.',
  );

describe('A homework file', () => {
  const markup = `</script></title><!--<script><img src=x onerror="alert(1)"> $& \u2028`;
  const homework = homeworkOf([[markup, 'b']], { title: markup, instruction: markup });

  it("keeps the deck's text as text", () => {
    const elements = (page) =>
      DomUtils.findAll(() => true, parseDocument(page)).map(({ name }) => name);
    expect(elements(pageOf(homework))).toEqual(elements(pageOf(homeworkOf(wordsOf(1)))));
    expect(readHomeworkPage(pageOf(homework)).homework).toEqual(homework);
  });

  it('is refused for its true cause', () => {
    const page = pageOf(homework);
    const spoilt = [
      '<p>Hello',
      page.slice(0, page.indexOf('"deck"')),
      page.replace('"size":6', '"size":0'),
      page.replace('"version":1', '"version":99'),
    ];
    expect(spoilt.map((text) => readHomeworkPage(text).cause)).toEqual([
      'not-a-deck',
      'cut-off',
      'damaged',
      'newer-version',
    ]);
  });

  it("gives back a user's media, and nothing that could carry script", () => {
    const [key, media] = photo('x'.repeat(40_000));
    const urls = [
      toDataUrl(media[key]),
      'data:image/svg+xml;base64,PHN2Zy8+',
      'https://a.test/b.png',
    ];
    expect(mediaFromDataUrls(urls)).toEqual(media);
  });
});

describe('A homework link', () => {
  const homework = homeworkOf(wordsOf(30));

  it('holds the homework, or says that it is cut off', async () => {
    const text = await writeHomeworkLink(homework);
    expect(await readHomeworkLink(text)).toEqual(homework);
    expect(await readHomeworkLink(text.slice(0, -4))).toEqual({ cause: 'cut-off' });
  });

  it('is not made if a photo would be missing from it', async () => {
    const illustrated = structuredClone(homework);
    illustrated.deck.pairs[0].faces[0].picture = photo('cat')[0];
    expect(await writeHomeworkLink(illustrated)).toEqual({ cause: 'no-link' });
  });
});

// Each folder holds what one release gave out and took back. Never regenerate one.
for (const folder of readdirSync('spec/fixtures').filter((name) => name.startsWith('homework-'))) {
  it(`What ${folder} wrote opens whole`, async () => {
    const text = (name) => readFileSync(join('spec/fixtures', folder, name), 'utf8').trim();
    const { homework, results } = readDocument(MARKBOOK.schema, JSON.parse(text('markbook.json')));
    const attempt = readDocument(ATTEMPT.schema, JSON.parse(text('attempt.json')));

    expect(readHomeworkPage(text('page.txt')).homework).toEqual(homework);
    expect(await readHomeworkLink(text('link.txt').split('data=')[1])).toEqual(homework);
    expect(readCodes(text('chat.txt'))).toEqual(results);
    expect(results.map(({ name }) => name)).toEqual(['Zoë', '李明']);
    expect(gameFor(homework, attempt).position.owners.filter((owner) => owner === 0).length).toBe(
      2,
    );
  });
}
