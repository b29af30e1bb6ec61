import { readFileSync } from 'node:fs';
import semver from 'semver';

const read = (file) => JSON.parse(readFileSync(file, 'utf8'));
const promised = read('package.json').engines.node;
const locked = Object.entries(read('package-lock.json').packages);

describe('The lock file', () => {
  it('holds only packages that run on every Node that package.json promises', () => {
    const unfit = locked
      .filter(([, { engines }]) => !semver.subset(promised, engines?.node ?? '*'))
      .map(([path, { engines }]) => `${path} needs ${engines.node}`);
    expect(unfit).toEqual([]);
  });

  it('names no registry, so that it installs from any', () => {
    expect(locked.filter(([, { resolved }]) => resolved).map(([path]) => path)).toEqual([]);
  });
});
