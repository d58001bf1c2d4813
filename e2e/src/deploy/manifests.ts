// Renders the chart, and describes as much of Kubernetes' objects as the tests read.
import { parseAllDocuments } from 'yaml';
import { call } from './programs.ts';

export type Labels = Record<string, string>;

export interface Probe {
  grpc?: { port: number };
  httpGet?: { path: string; port: string };
  tcpSocket?: { port: string };
}

export interface Variable {
  name: string;
  value?: string;
  valueFrom?: { secretKeyRef?: { name: string; key: string }; fieldRef?: { fieldPath: string } };
}

export interface Container {
  name: string;
  image: string;
  command?: string[];
  args: string[];
  env?: Variable[];
  envFrom?: { secretRef: { name: string } }[];
  ports?: { name: string; containerPort: number }[];
  volumeMounts: { name: string; mountPath: string }[];
  startupProbe?: Probe;
  readinessProbe?: Probe;
  livenessProbe?: Probe;
}

export interface Volume {
  name: string;
  configMap?: { name: string; items?: { key: string; path: string }[] };
  secret?: { secretName: string; items?: { key: string; path: string }[] };
}

export interface Manifest {
  kind: string;
  metadata: { name: string; namespace?: string };
  data?: Record<string, string>;
  stringData?: Record<string, string>;
  spec?: {
    selector?: Labels;
    ports?: { name: string; port: number; targetPort?: string }[];
    template?: { metadata: { labels: Labels }; spec: { containers: [Container]; volumes?: Volume[] } };
  };
}

export const chart = 'charts/qa-agent';

/** `file` is one of the chart's values files, and `values` go on top. */
export function renderText(file: string, values: object = {}, namespace = 'qa'): Promise<string> {
  const args = ['template', 'qa-agent', chart, '--namespace', namespace, '--kube-version', '1.30.0'];
  return call('helm', [...args, '-f', `${chart}/${file}.yaml`, '-f', '-'], { input: JSON.stringify(values) });
}

export function parseManifests(text: string): Manifest[] {
  return parseAllDocuments(text).flatMap((document) => document.toJS() ?? []);
}

export async function render(file: string, values: object = {}): Promise<Manifest[]> {
  return parseManifests(await renderText(file, values));
}

export function containersOf(manifests: Manifest[]): Container[] {
  return manifests.flatMap(({ spec }) => spec?.template?.spec.containers ?? []);
}
