import { ALL, describeIn } from '../support/browser.js';
import { importList, silence } from '../support/decks.js';
import { flip, storedGame } from '../support/playing.js';
import { beLikeAnIpad } from '../support/sound.js';

const COMPUTERS = 'pairs=2&computer=master&computer=master&pace=0';
/** A computer whose first flip comes when the last gesture has worn off. */
const SLOW_COMPUTER = 'pairs=2&computer=master&player=Ann&pace=4500';

const heard = (page) => page.run(() => window.heard);
const firstHeard = (page) => page.until(() => window.heard[0]);

/** Taps a picture, and then a word. */
async function flipToWord(page) {
  const { cards } = await storedGame(page);
  const place = (isWord) => cards.findIndex(({ face }) => Boolean(face.speak) === isWord);
  await flip(page, place(false), place(true));
}

async function timeToEnd(page, address) {
  const start = Date.now();
  await page.go(address);
  await page.shows('[data-phase=done]');
  return Date.now() - start;
}

/** Makes a deck in which each card is a recording, and answers with its id. */
async function recordedDeck(page) {
  await page.go(`#/decks/edit?id=${await importList(page, 'a - 1\nb - 2')}`);
  for (const side of ['1, first', '1, second', '2, first', '2, second']) {
    await page.press(`Pair ${side} side: picture and sound`);
    await page.upload('dialog [accept*=audio]', silence(1));
    await page.says('Remove the sound', 'dialog');
    await page.press('Close');
  }
  await page.press('Play');
  return page.until(() => /setup\?deck=(.*)/.exec(location.hash)?.[1]);
}

describeIn(ALL, 'Sound by the rules of an iPad', (page) => {
  for (const [lang, voice] of Object.entries({ en: 'English', he: 'Hebrew', no: 'Norwegian' })) {
    it(`reads a word that is tapped, in ${voice}`, async () => {
      await beLikeAnIpad(page);
      await page.go(`#/new?deck=words-${lang}&pairs=2&player=Ann`);
      await flipToWord(page);
      expect(await page.until(() => window.heard.find((sound) => sound !== 'chime'))).toBe(voice);
    });
  }

  for (const [gesture, make] of Object.entries({
    tap: () => page.click('h1'),
    key: () => page.keys('x'),
  })) {
    it(`reads a computer’s words after one ${gesture}`, async () => {
      await beLikeAnIpad(page);
      await make();
      await timeToEnd(page, `#/new?deck=words-en&${COMPUTERS}`);
      expect(await heard(page)).toContain('English');
    });

    it(`chimes for a computer, long after one ${gesture}`, async () => {
      await beLikeAnIpad(page);
      await make();
      await page.go(`#/new?${SLOW_COMPUTER}`);
      expect(await firstHeard(page)).toBe('chime');
    });
  }

  it('plays a computer’s recording, long after a tap', async () => {
    const deck = await recordedDeck(page);
    await page.open();
    await beLikeAnIpad(page);
    await page.click('h1');
    await page.go(`#/new?deck=${deck}&${SLOW_COMPUTER}`);
    expect(await firstHeard(page)).toBe('recording');
  });

  it('neither waits nor saves up sounds before the first gesture', async () => {
    await beLikeAnIpad(page);
    expect(await timeToEnd(page, `#/new?deck=words-en&${COMPUTERS}`)).toBeLessThan(4000);
    expect(await heard(page)).toEqual([]);
  });

  it('goes on without a voice that never begins', async () => {
    await beLikeAnIpad(page, { mute: true });
    await page.go('#/new?deck=words-en&pairs=2&player=Ann&pace=0');
    await flipToWord(page);
    const start = Date.now();
    await page.shows('[data-phase=flipping]');
    expect(Date.now() - start).toBeLessThan(3500);
  });
});
