import type { MediaDictionary } from '../device/media.ts';
import type { DeviceStorage } from '../storage/storage.ts';
import type { Dealer } from './dealer.ts';

/** What the services are made of. */
export interface AppParts {
  storage: DeviceStorage;
  media: MediaDictionary;
  dealer: Dealer;
}
