// Puts a project's devices behind the wall.
import type { Device, DeviceProvider } from '@qa-agent/devices';
import type { Target } from '@qa-agent/proto';
import type { Tunnels } from './tunnels.ts';

type Open = DeviceProvider['open'];

const direct = { proxy: 'none', proxyBypass: [] };
const byEnvironment = { proxy: '', proxyBypass: [] };

/** The broker's disk holds every project's secrets, and a browser would show it. */
function keepOffDisk(device: Device): void {
  const act = device.act.bind(device);
  device.act = async (gesture) => {
    if (gesture.kind === 'open' && !/^(https?:|about:blank$)/.test(gesture.url))
      throw new Error('on a cluster, a test may open only http and https addresses');
    return act(gesture);
  };
}

/** The pool chooses the phone. Another may be in the middle of another project's test. */
function refuseAnotherPhone({ mobile }: Target): void {
  const named =
    /"(?:appium:)?(udid|avd|remoteAdbHost|adbPort|systemPort|wdaLocalPort|webDriverAgentUrl|mjpeg\w*(?:Port|Url))":/;
  const name = named.exec(JSON.stringify(JSON.parse(mobile?.capabilities || '{}')))?.[1];
  if (name) throw new Error(`on a cluster the pool chooses the phone, so "capabilities" cannot have ${name}`);
}

export function walled(open: Open, tunnels: Tunnels, project: string): Open {
  return async (target, options) => {
    refuseAnotherPhone(target);
    // A phone and a grid's browser are on other machines. Only what the broker sends for them passes here.
    const route = target.mobile ? direct : target.gridUrl ? byEnvironment : target;
    const { tunnel, release } = await tunnels.hold(project, route);
    try {
      const proxied = route === target ? { ...target, proxy: tunnel.url, proxyBypass: [] } : target;
      const device = await open(proxied, { ...options, tunnel });
      if (!target.mobile) keepOffDisk(device);
      const close = device.close.bind(device);
      device.close = () => close().finally(release);
      return device;
    } catch (error) {
      release();
      throw error;
    }
  };
}
