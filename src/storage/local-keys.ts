/** Where the local store has the room to return to. */
export const LAST_ROOM = 'room';

/** Where the local store notes that the offline copy of the site lacks some files. */
export const PARTIAL_COPY = 'copy';
