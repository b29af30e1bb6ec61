import { CHROMIUM, describeIn } from '../support/browser.js';
import { unleashMonkey } from '../support/monkey.js';

describeIn(CHROMIUM, 'A monkey', (page) => {
  it('causes no error and no stuck game in 3,000 actions', async () => {
    const { errors, stuck, visited } = await unleashMonkey(page, 3000, 'spec');
    expect({ errors, stuck }).toEqual({ errors: '', stuck: [] });
    expect(visited.length).toBeGreaterThan(2);
  });
});
