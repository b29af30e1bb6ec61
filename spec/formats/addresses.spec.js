import { typedAddress } from '../../src/common/addresses.ts';

describe('A public address that was typed', () => {
  it('is taken with or without its scheme', () => {
    expect(
      ['games.example.org/a/#/setup', '192.0.2.7:3547', 'http://den:3547'].map(typedAddress),
    ).toEqual(['https://games.example.org/a/', 'https://192.0.2.7:3547/', 'http://den:3547/']);
  });

  it('is refused if no other device could open it', () => {
    const bad = [
      'not an address',
      'word',
      'ann@example.org',
      'https://a!b.org',
      'ftp://a.org',
      '127.0.0.1',
    ];
    expect(bad.filter(typedAddress)).toEqual([]);
  });
});
