import { setTimeout as sleep } from 'node:timers/promises';
import { ALL, describeIn } from '../support/browser.js';
import { importList, phonePhoto } from '../support/decks.js';
import { aMatch, aMiss } from '../support/games.js';
import {
  card,
  ending,
  flip,
  phaseIs,
  playOn,
  shown,
  storedGame,
  sweep,
} from '../support/playing.js';

describeIn(ALL, 'People', (page) => {
  it('are made by a link, get a face and needs, and sit down at one tap', async () => {
    await page.go('#/new?player=Ann&player=Bo');
    await page.go('#/people');
    await page.press('Bo');
    await page.click('[aria-label=fox]');
    await page.press('Calm for Bo');
    await page.fill('.fields:last-child label:last-child select', '3 pairs');
    await page.open('#/setup');
    await page.press('Bo');
    await page.click('.launch button');
    const game = await storedGame(page);
    expect([game.cards.length, ...game.seats.map(({ name, kind }) => `${name} ${kind}`)]).toEqual([
      6,
      'Bo person',
      'Buddy robot even',
    ]);
    expect(await page.count('[data-seat="0"] .token img[src$="fox.svg"]')).toBe(1);
    await flip(page, ...aMiss(game));
    expect(await page.run(() => document.body.textContent)).not.toContain('No match');

    await page.go('#/new?player=bo&pairs=2&pace=0');
    await sweep(page);
    expect(await page.run(() => $('[data-result]').innerText)).not.toMatch(/\d|Statistics/);
    await page.go('#/records');
    expect([await page.count('table'), await page.texts('.lines small')]).toEqual([
      0,
      [jasmine.stringMatching(/^Bo · /)],
    ]);
  });

  it('have no score at a calm table, in a pile or in the review', async () => {
    await page.go('#/new?player=Ann&calm=1&player=Bo&pairs=2&pace=0');
    await page.click('[data-seat]');
    expect(await page.texts('dialog h2')).toEqual(['Ann']);
    await page.click('dialog button');
    await sweep(page);
    await page.go(`#/review?id=${(await storedGame(page)).id}`);
    expect(await page.count('.summary .token')).toBe(2);
    expect(await page.values('[type=range]', 'aria-valuetext')).not.toMatch(/Bo: 0/);
  });

  it('differ by face at one table, though they have chosen one colour', async () => {
    for (const name of ['Ann', 'Bo']) {
      await page.go('#/people/edit');
      await page.fill('.portrait input', name);
      await page.click('[aria-label="Colour 3"]');
    }
    await page.go('#/new?player=Ann&player=Bo');
    expect(new Set(await page.values('.seat .token > :first-child', 'd')).size).toBe(2);
  });

  it('are added only once something about them is changed', async () => {
    await page.go('#/people');
    await page.press('Add a person');
    await page.shows('.portrait');
    await page.go('#/people');
    expect(await page.count('.people .tile')).toBe(0);

    await page.press('Add a person');
    await page.fill('.portrait input', 'Ann');
    await page.reload();
    await page.says('Remove Ann');
    await page.go('#/people');
    expect(await page.texts('.people .tile')).toEqual(['Ann']);
  });

  it('can wear part of a photo', async () => {
    await page.go('#/people');
    await page.press('Add a person');
    await page.upload('[type=file]', await phonePhoto(page, 90));
    await page.press('Crop');
    await page.fill('.sliders input', '2');
    await page.until(() => $('.crop img').naturalWidth);
    await page.click('dialog .primary');
    await page.until(() => $('.portrait img').naturalWidth === 270);
    expect(await page.run(() => $('.portrait img').naturalHeight)).toBe(270);
  });

  it('keep the needs that were ticked as their name was typed, and can get a face at once', async () => {
    await page.go('#/setup');
    await page.fill('.player input', 'Margaret');
    for (const name of ['Pace and hints', 'Calm for Margaret', 'Faces and needs']) {
      await page.press(name);
    }
    await page.says('People', 'h1');
    await page.go('#/new?player=Margaret&player=Sue');
    expect((await storedGame(page)).seats[0].calm).toBeTrue();
    expect(await page.run(() => $('.seats').innerText)).not.toMatch(/\d/);
  });

  it('meet a stronger robot after a win, and the loser of a sibling’s game gets stars', async () => {
    await page.go('#/new?player=Ann&computer=even&pairs=3&pace=0');
    const first = (await storedGame(page)).seats[1].skill;
    await sweep(page);
    await page.go('#/new?player=ann&computer=even');
    expect((await storedGame(page)).seats[1].skill).toBeGreaterThan(first);

    await page.go('#/new?player=Ann&player=Bo&help=1&pairs=3&pace=0');
    await sweep(page);
    await page.press('Rematch');
    await page.shows('[data-seat="1"] .help');
    expect(await page.count('[data-seat="0"] .help')).toBe(0);
  });

  it('fill one pile together', async () => {
    await page.go('#/new?player=Ann&player=Bo&together=1&alternate=1&pairs=3&pace=0');
    await sweep(page);
    expect([
      await page.texts('.seat .score'),
      await page.count('[data-winner]'),
      await page.texts('.ending h2'),
    ]).toEqual([['3'], 2, ['All found!']]);
  });

  it('leave no team of robots behind when only one of them stays', async () => {
    await page.go('#/setup');
    for (const name of ['With friends', 'Together', 'With a robot', 'Play']) await page.press(name);
    await page.shows('[data-board]');
    expect((await storedGame(page)).rules.together).toBeFalse();
  });

  it('need a grown-up for the settings and for deleting, once locked', async () => {
    async function answer(enter = page.press) {
      await page.shows('.lock');
      const [one, other] = (await page.texts('.lock output'))[0].match(/\d/g);
      for (const digit of String(one * other)) await enter(digit);
    }
    await page.press('Ask a sum');
    await page.go('#/new');
    await page.go('#/settings');
    await page.press('0');
    await page.press('0');
    await page.says('Not quite', '[role=alert]');
    await answer();
    await page.says('Settings', 'h1');
    await page.go('#/');
    await page.press('Delete');
    await page.shows('dialog .lock');
    expect(await page.count('dialog .danger')).toBe(0);
    await answer(page.keys);
    await page.until(() => !$('.lines li'));
  });

  it('play the deal of the day once, and climb the ladder', async () => {
    await page.go('#/daily');
    await page.says('Deal of the day', '.status');
    const { seed, deck } = await storedGame(page);
    await page.go(`#/new?deck=${deck.id}&pairs=12&seed=${seed}&pace=0`);
    await sweep(page);
    await page.press('Calendar');
    await page.says('Days in a row: 1');
    expect(await page.texts('[data-share]')).toEqual([
      jasmine.stringMatching(/★★★ Cleared in 12 turns!$/),
    ]);
    await page.go('#/');
    expect(await page.count('.challenges [data-done]')).toBe(1);

    await page.press('Robot ladder');
    await page.says('Gentle robot', '[aria-current=step]');
    await page.go('#/new?player&computer=master&first=2&pairs=12&pace=0&seed=ladder');
    await playOn(page, [0]);
    await ending(page);
    expect((await shown(page)).scores[1]).toBeGreaterThan(12);
    await page.press('See where it turned');
    await page.shows('.review');
  });
});

describeIn(ALL, 'Open cards', (page) => {
  it('are paired by taps or a drag, and the missed ones are practised until the deck is known', async () => {
    const deck = await importList(page, 'a - 1\nb - 2\nc - 3\nd - 4\ne - 5\nf - 6');
    await page.go(`#/new?deck=${deck}&open=1&pairs=3&player=Ann&pace=0`);
    const game = await storedGame(page);
    expect(await page.count('[data-state=open] .words')).toBe(6);
    await page.click(card(0));
    await page.click(card(1)); // a change of mind, since both are questions
    await page.shows(`${card(1)}[data-state=up]`);
    await page.drag(...aMatch(game).map(card));
    await page.shows('[data-seat][data-score="2"]');
    await phaseIs(page, 'flipping');
    await page.drag(
      card(1),
      card(game.cards.findIndex(({ pair, side }) => side === 1 && pair === game.cards[2].pair)),
    );
    await sleep(200);
    await sweep(page);
    const missed = game.cards[1].face.text;
    expect(await page.texts('.word-list [data-missed] .slot:first-child')).toEqual([missed]);
    expect(await page.texts('.steps > button')).toEqual(['Practise the missed ones', 'Next words']);

    await page.press('Practise the missed ones');
    await page.shows(`[data-state=open][data-face="${missed}"]`);
    await page.inOtherTab(`#/decks/cards?id=${deck}`, () =>
      page.says('Known: 2 · Shaky: 1 · New: 3'),
    );
    await sweep(page);
    await page.press('Next words');
    await page.shows('[data-state=open]');
    await sweep(page);
    await page.says('The whole deck is known!');
  });
});
