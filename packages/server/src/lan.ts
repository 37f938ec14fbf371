import { once } from "node:events";
import type { Server as HttpServer } from "node:http";
import { createServer, type Server as NetServer } from "node:net";
import { networkInterfaces } from "node:os";

/** Bridges of containers, virtual machines and VPNs, which a phone in the room cannot reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|utun|tun|tap|wg|zt|tailscale|vEthernet|VirtualBox|VMware)/i;

/** This machine's addresses on its networks, the likeliest for a home's Wi-Fi first. */
export function lanAddresses(interfaces = networkInterfaces()): string[] {
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."))
        .map(({ address }) => ({
          address,
          rank: (VIRTUAL.test(name) ? 2 : 0) + (address.startsWith("192.168.") ? 0 : 1),
        })),
    )
    .sort((a, b) => a.rank - b.rank)
    .map(({ address }) => address);
}

/** Further addresses at which a server that began on loopback alone takes connections. */
export class Doors {
  private readonly listeners = new Map<string, NetServer>();

  constructor(private readonly http: HttpServer) {}

  get addresses(): string[] {
    return [...this.listeners.keys()];
  }

  /** An address that cannot be listened on, such as that of a network which has just gone, is passed over. */
  async open(addresses: readonly string[], port: number): Promise<void> {
    for (const host of addresses.filter((address) => !this.listeners.has(address))) {
      const listener = createServer({ noDelay: true, allowHalfOpen: true }, (socket) =>
        this.http.emit("connection", socket),
      );
      listener.maxConnections = this.http.maxConnections;
      await once(listener.listen({ port, host }), "listening").then(
        () => this.listeners.set(host, listener),
        () => {},
      );
    }
  }

  close(): void {
    for (const listener of this.listeners.values()) listener.close();
  }
}
