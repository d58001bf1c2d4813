import { classic } from './classic.tsx';
import { redesign } from './redesign.tsx';

export const designs = { classic, redesign };

export type DesignName = keyof typeof designs;
