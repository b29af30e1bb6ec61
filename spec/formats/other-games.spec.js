import { readFile } from '../../src/formats/read.ts';
import { declaring, file, keyOf, ogg, png, reasonsOf, zip } from './files.js';

const [dog, bone, bark] = [png('dog'), png('bone'), ogg('bark')];
const facesOf = ({ deck }) => deck.pairs.map(({ faces }) => faces);

describe('An H5P file', () => {
  const h5p = (cards, about) =>
    zip({
      'h5p.json': { title: 'Cats &amp; dogs', mainLibrary: 'H5P.MemoryGame', ...about },
      'content/content.json': { cards },
      'content/images/dog.png': dog,
      'content/images/bone.png': bone,
      'content/images/script.png': '<svg onload="alert(1)"/>',
      'content/audios/bark.ogg': bark,
      'H5P.MemoryGame-1.3/game.js': 'alert(1)',
    });
  const read = (...parts) => readFile(file(h5p(...parts)));
  const image = (name, copyright) => ({ path: `images/${name}.png`, copyright });

  it('gives identical, unlike and sound-only pairs', async () => {
    const reading = await read([
      { image: image('dog'), imageAlt: 'A dog', matchAlt: 'Unused' },
      { image: image('dog'), match: image('bone'), matchAlt: 'A bone' },
      { audio: [{ path: 'audios/bark.ogg' }] },
      { image: image('bone'), imageAlt: 'A bone', description: '<p>Dogs bury it</p>' },
    ]);
    const [picture, sound] = [keyOf(dog), keyOf(bark)];
    expect(facesOf(reading)).toEqual([
      [
        { picture, alt: 'A dog' },
        { picture, alt: 'A dog' },
      ],
      [{ picture }, { picture: keyOf(bone), alt: 'A bone' }],
      [{ sound }, { sound }],
      [
        { picture: keyOf(bone), alt: 'A bone', note: 'Dogs bury it' },
        { picture: keyOf(bone), alt: 'A bone' },
      ],
    ]);
    expect(reading.media[sound]).toEqual({ type: 'audio/ogg', bytes: bark.buffer });
    expect(reading.deck.title).toBe('Cats & dogs');
  });

  it('may have bare images for cards, and brings only the media in use', async () => {
    expect(Object.keys((await read([image('dog')])).media)).toEqual([keyOf(dog)]);
  });

  it('keeps its credits', async () => {
    const copyright = { title: 'Rex', author: 'Ann', license: 'CC BY', version: '4.0' };
    const { deck } = await read([{ image: image('dog', copyright) }], {
      authors: [{ name: 'Bo' }],
    });
    expect(deck.credits).toEqual(['Cats & dogs, Bo', 'Rex, Ann, CC BY 4.0']);
  });

  it('takes no picture from the network, nor one that could hold script', async () => {
    const reading = await read([{ path: 'https://example.org/a.png' }, image('script')]);
    expect(reasonsOf(reading)).toEqual([
      [1, 'missing-media'],
      [2, 'missing-media'],
    ]);
  });

  it('has its libraries left packed', async () => {
    const spoilt = declaring(h5p([image('dog')]), 'H5P.MemoryGame-1.3/game.js', 1);
    expect((await readFile(file(spoilt))).deck.pairs).toHaveSize(1);
  });

  it('of another kind is named as such', async () => {
    const fault = await read([], { mainLibrary: 'H5P.Blanks' });
    expect(fault).toEqual({ cause: 'other-h5p', detail: 'H5P.Blanks' });
  });
});

describe('A Sugar Memorize file', () => {
  it('gives texts, media and voices, and says what it lacks', async () => {
    const archive = zip({
      'game.xml': `<?xml version="1.0"?><memorize name="Pets" divided="1">
        <pair achar="a &lt; b" aspeak="en-us" bimg="dog.png" bsnd="bark.ogg"/> stray
        <pair achar="cat" aimg="cat.png" bchar="Katze"/>
        <pair achar="cow" bimg="cow.png"/></memorize>`,
      'images/dog.png': dog,
      'sounds/bark.ogg': bark,
    });
    const reading = await readFile(file(archive));
    expect(facesOf(reading)).toEqual([
      [
        { text: 'a < b', speak: true, lang: 'en-us' },
        { picture: keyOf(dog), sound: keyOf(bark) },
      ],
      [{ text: 'cat' }, { text: 'Katze' }],
    ]);
    expect([reading.deck.title, reading.deck.split]).toEqual(['Pets', true]);
    expect(reading.absent).toEqual(['images/cat.png']);
    expect(reasonsOf(reading)).toEqual([[3, 'missing-media']]);
  });
});
