import { unzipSync } from 'fflate';
import { range } from '../../src/common/list.ts';
import { readFile } from '../../src/formats/read.ts';
import { ankiPackage, FORMS, mediaList } from '../support/anki.js';
import { file, keyOf, ogg, png, reasonsOf, textsOf, zip } from './files.js';

const [dog, bark] = [png('dog'), ogg('bark')];
const facesOf = ({ deck }) => deck.pairs.map(({ faces }) => faces);

const VOCABULARY = {
  fields: ['Index', 'English', 'German', 'Audio', 'Example', 'Photo'],
  question: '{{furigana:German}} {{#Audio}}{{Audio}}{{/Audio}} {{type:English}}',
  answer: '{{FrontSide}} {{English}} {{Photo}} {{Example}}',
};
const CLOZE = { fields: ['Text', 'Extra'], question: '{{cloze:Text}}', answer: '{{Extra}}' };

for (const form of FORMS) {
  describe(`An Anki package with collection.${form}`, () => {
    const open = async (...content) => file(await ankiPackage(form, ...content));
    const read = async (...content) => readFile(await open(...content));

    it('gives its notes with their pictures and sounds, and only the media in use', async () => {
      const reading = await read(
        [
          { fields: ['<img src="a%20dog.png">', '<b>Hund</b>[sound:wau.ogg]'] },
          { fields: ['2<sup>3</sup><img src="gone.png">', '8'] },
          { fields: ['<img src="art.svg">', 'Kunst'] },
        ],
        { 'a dog.png': dog, 'wau.ogg': bark, 'art.svg': Buffer.from('<svg/>'), 'x.png': png('x') },
      );
      expect(facesOf(reading)).toEqual([
        [{ picture: keyOf(dog) }, { text: 'Hund', sound: keyOf(bark) }],
        [{ text: '2³' }, { text: '8' }],
      ]);
      expect(Object.keys(reading.media)).toEqual([keyOf(dog), keyOf(bark)]);
      expect([reading.deck.title, reading.absent]).toEqual(['Words', ['gone.png']]);
      expect(reasonsOf(reading)).toEqual([[3, 'missing-media']]);
    });

    it('offers each deck, with the notes of its sub-decks', async () => {
      const decks = ['German::Unit 10', 'German::Unit 2', 'German::Unit 2::Verbs', 'Art'];
      const upload = await open(decks.map((deck, n) => ({ deck, fields: [`q${n}`, `a${n}`] })));
      const all = await readFile(upload);
      expect([all.deck.pairs.length, all.layout.parts.names]).toEqual([
        4,
        ['', 'Art', 'German', 'German › Unit 2', 'German › Unit 2 › Verbs', 'German › Unit 10'],
      ]);
      const unit = await readFile(upload, { part: 3 });
      expect([unit.deck.title, textsOf(unit).join(' ')]).toEqual(['Unit 2', 'q1,a1 q2,a2']);
    });

    it('takes the fields that its cards show, or those that are chosen', async () => {
      const fields = ['1', 'dog', 'Hund', '[sound:wau.ogg]', 'Ein Hund.', '<img src="dog.png">'];
      const upload = await open([{ type: VOCABULARY, fields }], {
        'dog.png': dog,
        'wau.ogg': bark,
      });
      const reading = await readFile(upload);
      expect(facesOf(reading)).toEqual([
        [
          { text: 'Hund', sound: keyOf(bark) },
          { text: 'dog', picture: keyOf(dog) },
        ],
      ]);
      expect([reading.deck.sides, reading.layout.unused]).toEqual([
        [{ lang: 'de' }, { lang: 'en' }],
        [4],
      ]);
      expect(textsOf(await readFile(upload, { columns: [4, 2] }))).toEqual([['Ein Hund.', 'Hund']]);
    });

    it('puts the media of a deletion with its answer', async () => {
      const fields = ['A {{c1::<img src="dog.png">[sound:wau.ogg]}} barks', ''];
      const reading = await read([{ type: CLOZE, fields }], { 'dog.png': dog, 'wau.ogg': bark });
      expect(facesOf(reading)).toEqual([
        [{ text: 'A … barks' }, { picture: keyOf(dog), sound: keyOf(bark) }],
      ]);
    });

    it('takes a cloze before a title, and what is typed in before a remark', async () => {
      const fields = ['A', 'B', 'C'];
      const reading = await read([
        {
          type: { fields, question: '{{A}} {{cloze:B}}', answer: '{{C}}' },
          fields: ['Pets', '{{c1::Dogs}} bark', 'loudly'],
        },
        {
          type: { fields, question: '{{A}} {{type:C}}', answer: '{{B}}' },
          fields: ['cat', 'a noun', 'Katze'],
        },
      ]);
      expect(textsOf(reading).join('; ')).toBe('… bark,Dogs; cat,Katze');
    });

    it('reads each type of note in its own way', async () => {
      const reading = await read([
        { fields: ['cat', 'Katze'] },
        { type: CLOZE, fields: ['{{c1::Bees}} make {{c2::honey}}', 'See page 4'] },
        { type: VOCABULARY, fields: ['1', 'dog', 'Hund', '', '', ''] },
        { type: CLOZE, fields: ['{{c1::image-occlusion:rect:left=.1}}', ''] },
      ]);
      expect(textsOf(reading).join('; ')).toBe(
        'cat,Katze; … make honey,Bees; Bees make …,honey; Hund,dog',
      );
      expect(reasonsOf(reading)).toEqual([[4, 'unclear']]);
    });

    it('is refused for its true cause', async () => {
      const files = unzipSync(await ankiPackage(form, [{ fields: ['a', 'b'] }]));
      for (const name of [`collection.${form}`, 'media']) {
        const spoilt = file(zip({ ...files, [name]: 'something else' }));
        expect(await readFile(spoilt)).toEqual({ cause: 'damaged', detail: name });
      }
      expect(await read([])).toEqual({ cause: 'no-pairs' });
    });
  });
}

describe('An Anki package', () => {
  it('is refused if its media say that they unpack too large', async () => {
    const files = unzipSync(await ankiPackage('anki21b', [{ fields: ['a', 'b'] }]));
    const media = mediaList({ 'a.png': { length: 2 ** 29 } });
    expect(await readFile(file(zip({ ...files, media })))).toEqual({ cause: 'unpacks-too-large' });
  });

  it('shows its first pairs while the media of the rest are unpacked', async () => {
    let now = 0;
    spyOn(performance, 'now').and.callFake(() => (now += 10));
    const notes = range(50).map((n) => ({ fields: [`<img src="${n}">`, `a${n}`] }));
    const media = { ...range(50).map((n) => png(`picture ${n}`)) };
    const show = jasmine.createSpy();
    const upload = file(await ankiPackage('anki21', notes, media));
    const whole = await readFile(upload, {}, { signal: new AbortController().signal, show });
    const [start, share] = show.calls.first().args;
    expect(start.deck.pairs).toEqual(whole.deck.pairs.slice(0, 30));
    expect([share < 1, Object.keys(whole.media).length]).toEqual([true, 50]);
  });
});
