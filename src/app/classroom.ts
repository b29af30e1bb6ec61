// The way into all of the classroom. The first script names each part that it can load, with every
// part that this needs, so it knows only this one.

export const assign = () => import('../screens/assign/assign.ts');
export const homework = () => import('../screens/homework/homework.ts');
export const results = () => import('../screens/class/class.ts');
export const services = () => import('./classroom-services.ts');
