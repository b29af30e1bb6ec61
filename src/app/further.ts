// The first script names each part that it can load, with every part which that needs. To keep it
// small, what is far from play is loaded by way of this one.

export const assign = () => import('../screens/assign/assign.ts');
export const editor = () => import('../screens/editor/editor.ts');
export const homework = () => import('../screens/homework/homework.ts');
export const importer = () => import('../screens/import/import.ts');
export const print = () => import('../screens/print/print.ts');
export const receive = () => import('../screens/receive/receive.ts');
export const results = () => import('../screens/class/class.ts');
export const classroom = () => import('./classroom.ts');
