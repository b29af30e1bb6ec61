import { CHROMIUM, describeIn } from '../support/browser.js';
import { importList } from '../support/decks.js';
import { cardTexts, layoutFaults } from '../support/layout.js';
import { card, ending, flip, playOn, sweep } from '../support/playing.js';
import { tour } from '../support/tour.js';

const LONG_NAMES = [...'ABCDEFGH']
  .map((letter) => `&player=${letter}lexandria Wilhelmina von Hohenzollern`)
  .join('');

/** Those of the elements that lie partly outside the window, or under something else. */
const outOfSight = (page, selector) =>
  page.run(
    (wanted) =>
      $$(wanted)
        .filter((each) => {
          const { left, top, right, bottom } = each.getBoundingClientRect();
          const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
          return (
            left < 0 ||
            top < 0 ||
            right > innerWidth + 0.5 ||
            bottom > innerHeight + 0.5 ||
            !each.contains(onTop)
          );
        })
        .map(({ outerHTML }) => outerHTML.slice(0, 60)),
    selector,
  );

describeIn(CHROMIUM, 'The layout', (page) => {
  for (const [lang, width, scale] of [
    ['fr', 390, '200%'],
    ['de', 390, '200%'],
    ['he', 320, '100%'],
  ]) {
    it(`cuts no text or field, and breaks no word, in ${lang} at ${width} px and ${scale}`, async () => {
      await page.fill('.labelled:nth-child(3) select', scale);
      await page.resize(width, 700);
      const look = async (where) =>
        expect(await layoutFaults(page))
          .withContext(where)
          .toEqual([]);
      await tour(page, look, lang);
      expect(await page.run(() => [document.documentElement.lang, document.dir])).toEqual([
        lang,
        lang === 'he' ? 'rtl' : 'ltr',
      ]);
    });
  }

  it('lets no screen scroll sideways for a name that is one long word', async () => {
    await page.resize(320, 700);
    const look = async (where) =>
      expect(
        await page.run(() =>
          $$('main, dialog[open]').some((each) => each.scrollWidth > each.clientWidth),
        ),
      )
        .withContext(where)
        .toBeFalse();
    await tour(page, look, 'en', 'W'.repeat(40));
  });

  it('keeps all that matters in sight with eight long names', async () => {
    for (const size of [
      [1024, 768],
      [640, 300],
      [320, 568],
    ]) {
      await page.resize(...size);
      await page.go(`#/new?pairs=8&pace=0${LONG_NAMES}`);
      const game = '.controls > *, [data-seat], [data-card], .status h1 > span:last-child';
      expect(await outOfSight(page, game))
        .withContext(String(size))
        .toEqual([]);
      const least = await page.run(() =>
        Math.min(...$$('.name').map((each) => parseFloat(getComputedStyle(each).fontSize))),
      );
      expect(least).toBeGreaterThanOrEqual(12);
      await playOn(page);
      await ending(page);
      expect(await outOfSight(page, '.steps .button'))
        .withContext(String(size))
        .toEqual([]);
    }
  });

  it('keeps a headline clear of the face and the buttons on a phone on its side, at 200%', async () => {
    await page.fill('.labelled:nth-child(3) select', '200%');
    await page.resize(844, 390);
    await page.go('#/new?pairs=12&pace=0&player=Grandma Margaret&computer=gentle');
    await sweep(page);
    const edges = await page.run(() => {
      document.getAnimations().forEach((each) => each.finish());
      return $$('.crown .token, .ending h2, [data-next]')
        .map((each) => each.getBoundingClientRect())
        .flatMap(({ top, bottom }) => [top, bottom]);
    });
    expect(edges).toEqual(edges.toSorted((one, other) => one - other));
  });

  it('shows a scrolling board whole in a peek, and brings a turned card into sight', async () => {
    await page.resize(360, 640);
    await page.go('#/new?deck=flags&pairs=100&peek&pace=tap');
    expect(await outOfSight(page, '[data-card]')).toEqual([]);
    await page.go('#/new?deck=flags&pairs=100&pace=tap');
    await flip(page, 196);
    await page.reload();
    await page.shows('[data-more-above]');
    expect(await outOfSight(page, card(196))).toEqual([]);
  });

  it('keeps every text whole, on the board and in print', async () => {
    const LONG = 'Donaudampfschifffahrtsgesellschaft';
    const rows = [
      'Mom,WWW',
      'шишка,щётка',
      'защищающийся,Жужжжж',
      `${LONG},图书馆的管理员`,
      '"ich bin\ndu bist\ner ist\nwir sind\nihr seid\nsie sind",to be',
      'MAMMOTH,12 + 34',
    ];
    const deck = await importList(page, rows.join('\n'));
    await page.resize(390, 844);
    await page.go(`#/new?deck=${deck}&pairs=6&peek&pace=tap`);
    const { spread, ...onBoard } = await cardTexts(page);
    expect(onBoard).toEqual({ count: 12, faults: [], hyphenated: [LONG] });
    expect(spread).toBeLessThan(1.6);

    await page.go(`#/decks/print?deck=${deck}`);
    await page.devtools('Emulation.setEmulatedMedia', { media: 'print' });
    expect(await cardTexts(page)).toEqual(
      jasmine.objectContaining({ count: 12, faults: [], hyphenated: [] }),
    );
    await page.devtools('Emulation.setEmulatedMedia', { media: '' });
  });
});
