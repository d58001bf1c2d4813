// What a kubelet does for one pod, without containers: volumes become folders, and ports become free ones on loopback.
import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Part, type Recipe } from '../../../deploy/cluster/src/part.ts';
import { findInstalled } from '../../../deploy/cluster/src/programs.ts';
import { repository } from '../harness/repository.ts';
import type { Container, Labels, Manifest, Variable, Volume } from './manifests.ts';
import { passes } from './probes.ts';

export interface PodSurroundings {
  folder: string;
  /** The entries of a Secret or ConfigMap. */
  dataOf(kind: string, name: string): Record<string, string>;
  /** Replaces the addresses of Services. */
  resolveServices(text: string): string;
}

// Stands for the pod's address until its port is known.
const podIp = '0.0.0.0';

export class LocalPod {
  readonly name: string;
  readonly labels: Labels;
  readonly container: Container;
  /** From the container's ports to those on loopback. */
  readonly ports = new Map<number, number>();
  part: Part | undefined;
  readonly #volumes: Volume[];
  readonly #around: PodSurroundings;
  readonly #root: string;

  constructor({ metadata, spec }: Manifest, around: PodSurroundings) {
    if (!spec?.template) throw new Error(`${metadata.name} has no pods`);
    [this.container] = spec.template.spec.containers;
    this.name = this.container.name;
    this.labels = spec.template.metadata.labels;
    this.#volumes = spec.template.spec.volumes ?? [];
    this.#around = around;
    this.#root = join(around.folder, this.name);
  }

  readonly localPort = (port: string | number): number => {
    const declared = this.container.ports?.find(({ name, containerPort }) => [name, containerPort].includes(port));
    const local = declared && this.ports.get(declared.containerPort);
    if (!local) throw new Error(`${this.name} declares no port ${port}`);
    return local;
  };

  #entry(kind: string, name: string, key: string): string {
    const value = this.#around.dataOf(kind, name)[key];
    if (value === undefined) throw new Error(`the ${kind} ${name} has no key ${key}`);
    return value;
  }

  #localise(text: string): string {
    const mounts = this.container.volumeMounts.map(({ mountPath }) => mountPath);
    return this.#around
      .resolveServices(text)
      .replace(/(?<=^|=|0\.0\.0\.0:)\d{4,5}$/, (port) => String(this.ports.get(Number(port)) ?? port))
      .replaceAll(podIp, '127.0.0.1')
      .replace(/(?<=^|=)\/.*/, (path) => {
        if (!mounts.some((mount) => `${path}/`.startsWith(`${mount}/`) || mount.startsWith(`${path}/`)))
          throw new Error(`${this.name} names ${path}, where nothing is mounted`);
        return join(this.#root, path);
      });
  }

  #mountVolumes(): void {
    for (const { name: volume, mountPath } of this.container.volumeMounts) {
      const folder = join(this.#root, mountPath);
      mkdirSync(folder, { recursive: true });
      chmodSync(folder, 0o777);
      const { secret, configMap } = this.#volumes.find(({ name }) => name === volume) ?? {};
      const [kind, name] = secret ? ['Secret', secret.secretName] : ['ConfigMap', configMap?.name];
      if (!name) continue;
      const everyKey = Object.keys(this.#around.dataOf(kind, name)).map((key) => ({ key, path: key }));
      for (const { key, path } of (secret ?? configMap)?.items ?? everyKey) {
        mkdirSync(dirname(join(folder, path)), { recursive: true });
        writeFileSync(join(folder, path), this.#around.resolveServices(this.#entry(kind, name, key)));
      }
    }
  }

  #valueFrom({ secretKeyRef, fieldRef }: NonNullable<Variable['valueFrom']>): string {
    if (secretKeyRef) return this.#entry('Secret', secretKeyRef.name, secretKeyRef.key);
    const value = { 'status.podIP': podIp, 'metadata.name': `${this.name}-0` }[fieldRef?.fieldPath ?? ''];
    if (!value) throw new Error(`${fieldRef?.fieldPath} is not imitated`);
    return value;
  }

  /** The container's command and variables, made local. */
  recipe(): Recipe {
    this.#mountVolumes();
    const { command = [], args, env = [], envFrom = [] } = this.container;
    const variables: Record<string, string> = {};
    for (const { secretRef } of envFrom) Object.assign(variables, this.#around.dataOf('Secret', secretRef.name));
    const expand = (text: string): string => text.replace(/\$\((\w+)\)/g, (whole, name) => variables[name] ?? whole);
    for (const { name, value = '', valueFrom } of env)
      variables[name] = valueFrom ? this.#valueFrom(valueFrom) : expand(value);

    const [program = '', ...rest] = [...command, ...args].map((word) => this.#localise(expand(word)));
    const local = Object.entries(variables).map(([name, value]) => [name, this.#localise(value)]);
    const recipe = {
      command:
        program === 'node' ? process.execPath : (findInstalled(program, join(repository, '.programs')) ?? program),
      args: rest,
      cwd: join(repository, 'deploy/cluster'),
      env: { PATH: process.env.PATH, HOME: process.env.HOME, ...Object.fromEntries(local) },
    };
    return program === 'postgres' ? this.#asPostgresImage(recipe) : recipe;
  }

  /** That image's entry point makes the database from its variables. */
  #asPostgresImage(recipe: Recipe): Recipe {
    const options = { cwd: this.#root, env: recipe.env, ...(process.getuid?.() === 0 && { uid: 65_534, gid: 65_534 }) };
    const { POSTGRES_USER, POSTGRES_PASSWORD = '' } = recipe.env;
    writeFileSync(join(this.#root, 'password'), POSTGRES_PASSWORD);
    const args = [
      `--username=${POSTGRES_USER}`,
      '--pwfile=password',
      '--auth=scram-sha-256',
      '-E',
      'UTF8',
      '--no-sync',
    ];
    execFileSync(join(dirname(realpathSync(recipe.command)), 'initdb'), args, { ...options, stdio: 'pipe' });
    return { ...recipe, ...options, args: [...recipe.args, '-k', ''], stopSignal: 'SIGINT' };
  }

  /** Ready once all three of its probes pass. */
  async start(): Promise<void> {
    const { startupProbe, readinessProbe, livenessProbe } = this.container;
    const isReady = async (): Promise<boolean> => {
      for (const probe of [startupProbe, readinessProbe, livenessProbe])
        if (!(await passes(probe ?? {}, this.localPort))) return false;
      return true;
    };
    this.part = new Part(this.name, { ...this.recipe(), isReady }, join(this.#around.folder, `${this.name}.log`));
    await this.part.start();
  }
}
