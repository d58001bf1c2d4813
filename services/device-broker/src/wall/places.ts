// The addresses that a cluster keeps from tests, as its broker's settings name them.
import { isIP } from 'node:net';
import type { Slot } from '../pool/inventory.ts';

export interface Place {
  /** A name, or an address. */
  host: string;
  /** With none, every port. */
  port?: number;
  /** For a range: how many bits of the address count. */
  bits?: number;
}

export interface Places {
  closed: Place[];
  collector: Place[];
}

// Where clouds hand out the credentials of a machine or a pod.
const credentialServers = '169.254.0.0/16, 100.100.100.200, fd00:ec2::/32, fd20:ce::254';
// An ingress has one address for the cluster and for the apps beside it.
const sharedPorts = [80, 443];
const usualPorts: Record<string, number> = { 'http:': 80, 'https:': 443, 'postgres:': 5432, 'postgresql:': 5432 };
const naming = [
  ...['LISTEN', 'ADVERTISE', 'PUBLIC_URL', 'DATABASE_URL', 'S3_ENDPOINT', 'NATS_URL'],
  ...['TEMPORAL_ADDRESS', 'TEMPORAL_UI_URL'],
].map((name) => `QA_AGENT_${name}`);
// Appium's drivers listen on these, counting up for each phone of a machine.
const driverPorts: Record<string, number[]> = { android: [8200, 9200], ios: [8100, 9100] };

function placeAt(text: string): Place | undefined {
  const [, address = '', bits] = /^([^/]+)(?:\/(\d{1,3}))?$/.exec(text) ?? [];
  const version = isIP(address);
  if (version && !bits) return { host: address };
  if (version) return Number(bits) <= (version === 4 ? 32 : 128) ? { host: address, bits: Number(bits) } : undefined;
  const written = text.includes('://') ? text : `tcp://${text}`;
  if (!URL.canParse(written) || (written !== text && /[/*]/.test(text))) return undefined;
  const { protocol, hostname, port } = new URL(written);
  return hostname ? { host: hostname.replace(/^\[|\]$/g, ''), port: Number(port) || usualPorts[protocol] } : undefined;
}

const entriesOf = (list = ''): string[] => list.match(/[^\s,]+/g) ?? [];

function listed(list: string | undefined, variable: string): Place[] {
  return entriesOf(list).map((entry, index) => {
    const place = placeAt(entry);
    if (!place)
      throw new Error(
        `entry ${index + 1} of ${variable} must be HOST, HOST:PORT, a URL or a range such as 10.1.0.0/16`,
      );
    return place;
  });
}

function appiumPlaces(slots: Slot[]): Place[] {
  const phones = slots.flatMap(({ phone, labels }) => {
    const place = phone && placeAt(phone.appium);
    return place ? { place, platform: labels.platform ?? '' } : [];
  });
  return phones.flatMap(({ place, platform }) => {
    const neighbours = phones.filter((other) => other.place.host === place.host);
    const ports = (driverPorts[platform] ?? []).flatMap((first) => neighbours.map((_, position) => first + position));
    return [place, ...ports.map((port) => ({ ...place, port }))];
  });
}

export function readPlaces(env: NodeJS.ProcessEnv, slots: Slot[]): Places {
  const known = [
    ...naming.flatMap((name) => entriesOf(env[name]).flatMap((entry) => placeAt(entry) ?? [])),
    ...appiumPlaces(slots),
  ];
  return {
    closed: [
      ...listed(credentialServers, 'the credential servers'),
      ...listed(env.QA_AGENT_CLOSED_ADDRESSES, 'QA_AGENT_CLOSED_ADDRESSES'),
      ...known.filter(({ port }) => port && !sharedPorts.includes(port)),
    ],
    collector: listed(env.QA_AGENT_COLLECTOR_ADDRESS, 'QA_AGENT_COLLECTOR_ADDRESS'),
  };
}
