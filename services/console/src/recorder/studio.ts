import { base64Encode } from '@bufbuild/protobuf/wire';
import { decode, encode, request } from '@qa-agent/api';
import { StudioService } from '@qa-agent/proto';
import type { Client } from '@qa-agent/proto/rpc';
import { createContext, use } from 'react';
import { connection } from '../api/connection.ts';

type Typed = Client<typeof StudioService>;
export type Studio = { [Name in keyof Typed]: (asked: Parameters<Typed[Name]>[0]) => ReturnType<Typed[Name]> };

/** What differs between the console and the window of `qa-agent record`. */
export interface Surroundings {
  /** Where the studio's methods are served. */
  base: string;
  studio: Studio;
  /** Who is signed in, where there can be others. */
  user?: string;
  /** The page of an approved test, where there is one. */
  testPage?(savedAs: string): string;
}

export function connectStudio(base: string): Studio {
  const methods = StudioService.methods.map(({ localName, input, output }) => [
    localName,
    async (asked: Record<string, unknown>): Promise<unknown> => {
      const reply = await request(connection, 'POST', `${base}/${localName}`, { body: encode(input, asked) });
      return decode(output, await reply.json());
    },
  ]);
  return Object.fromEntries(methods) as Studio;
}

export const SurroundingsContext = createContext<Surroundings | undefined>(undefined);

export function useSurroundings(): Surroundings {
  const surroundings = use(SurroundingsContext);
  if (!surroundings) throw new Error('the recorder has no surroundings');
  return surroundings;
}

/** Both pages allow `data:` pictures, and they need no freeing. */
export function jpegUrl(jpeg: Uint8Array): string {
  return `data:image/jpeg;base64,${base64Encode(jpeg)}`;
}
