// Reads the id by which a socket's protocol ties a reply to the frame that asked for it.

const idNames = [/^(reply_?to|(request|req|invocation|correlation|call|ack)_?id|ref)$/i, /^((msg|message)_?)?id$/i];
const isId = (value: unknown): boolean => typeof value === 'number' || (typeof value === 'string' && value !== '');

function idsInJson(text: string): string[] {
  if (!/^\s*[[{]/.test(text)) return [];
  try {
    const message: object = JSON.parse(text);
    if (!Array.isArray(message)) {
      const fields = Object.entries(message).filter(([, value]) => isId(value));
      return idNames.flatMap((names) => fields.filter(([name]) => names.test(name)).map(([, id]) => String(id)));
    }
    // Phoenix sends [join_ref, ref, topic, event, payload].
    const [, ref, topic, event] = message;
    const isPhoenix = message.length === 5 && typeof topic === 'string' && typeof event === 'string';
    return isPhoenix && isId(ref) ? [String(ref)] : [];
  } catch {
    return [];
  }
}

/** The surest comes first. */
export function idsIn(payload: string, direction: 'sent' | 'received'): string[] {
  // Socket.IO numbers an event (42) that wants an acknowledgement (43).
  const [, type, namespace = '', ack] = /^4([23])(\/[^,]*,)?(\d+)\[/.exec(payload) ?? [];
  if (ack) return (type === '2') === (direction === 'sent') ? [namespace + ack] : [];
  // SignalR ends each of a frame's messages with a record separator.
  return payload.split('\u001e').flatMap(idsInJson);
}
