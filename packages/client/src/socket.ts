interface SocketEvents {
  readonly opened: () => void;
  readonly received: (text: string) => void;
  readonly closed: () => void;
}

export interface Socket {
  send(text: string): void;
  close(): void;
}

export type Dial = (url: string, events: SocketEvents) => Socket;
