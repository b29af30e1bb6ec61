const KB = 1024;
const MB = 1024 * KB;
const SECOND = 1000;
const HOUR = 3600 * SECOND;

/** All that a server will spend on its visitors. Sizes are in bytes and times in ms. */
export const LIMITS = {
  message: KB,
  deal: 512 * KB,
  mediaFile: 10 * MB,
  roomMedia: 100 * MB,
  allMedia: 2048 * MB,
  roomFiles: 2000,
  rooms: 2000,
  roomDevices: 50,
  devices: 8000,
  unread: 4 * MB, // queued for one device
  beat: 10 * SECOND, // between checks that a device is still there
  asksPerBeat: 5000,
  sound: 15 * SECOND, // after a move, for which sounds may hold the table
  idle: 24 * HOUR, // for which a room with no device is kept
  idleStep: 600 * SECOND, // in which that is counted
  unentered: HOUR, // for which a room is kept that nobody has ever been in
  ledger: 8 * MB, // in one of its files
};
export type Limits = typeof LIMITS;
