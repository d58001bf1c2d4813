import type { AnalyticsEvent } from '@qa-agent/proto';
import { at, listAt, parseJson, toEvents } from './event.ts';

function readPayload(payload: unknown): AnalyticsEvent[] {
  const field = (key: string): unknown => at(payload, key);
  const id = field('eid');
  switch (field('e')) {
    case 'pv':
      return toEvents('page_view', { url: field('url'), title: field('page') }, id);
    case 'se': {
      const [category, label, property, value] = ['se_ca', 'se_la', 'se_pr', 'se_va'].map(field);
      return toEvents(field('se_ac'), { category, label, property, value }, id);
    }
    case 'ue': {
      const encoded = field('ue_px');
      const wrapper = parseJson(
        typeof encoded === 'string' ? Buffer.from(encoded, 'base64').toString() : field('ue_pr'),
      );
      const schema = at(wrapper, 'data.schema');
      // iglu:com.example/job_saved/jsonschema/1-0-0
      return toEvents(typeof schema === 'string' && schema.split('/')[1], at(wrapper, 'data.data'), id);
    }
    default:
      return [];
  }
}

export const isSnowplowUrl = ({ pathname, searchParams }: URL): boolean =>
  pathname.endsWith('/com.snowplowanalytics.snowplow/tp2') || (searchParams.has('e') && searchParams.has('tv'));

export function readSnowplow(url: URL, json: unknown): AnalyticsEvent[] {
  const schema = at(json, 'schema');
  if (!isSnowplowUrl(url) && !(typeof schema === 'string' && schema.includes('snowplow/payload_data'))) return [];
  return (json ? listAt(json, 'data') : [Object.fromEntries(url.searchParams)]).flatMap(readPayload);
}
