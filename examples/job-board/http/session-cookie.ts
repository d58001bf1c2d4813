const name = 'worklark_session';
const attributes = 'Path=/; HttpOnly; SameSite=Lax';

export function readSessionId(cookieHeader: string | undefined): string | undefined {
  return cookieHeader?.match(new RegExp(`(?:^|; )${name}=([^;]+)`))?.[1];
}

export function sessionCookie(id: string): string {
  return `${name}=${id}; ${attributes}`;
}

export const expiredSessionCookie = `${name}=; ${attributes}; Max-Age=0`;
