// The socket to a table. It reconnects by itself, and the server then sends the table whole.

const NO_SUCH_TABLE = 4404;
const LONGEST_WAIT = 3000;

export class Connection {
  #address;
  #receive;
  #report;
  #wait = 0;
  /** @type {WebSocket | undefined} */
  #socket;

  /** @param {string} id @param {(message: import("./types.js").Message) => void} receive
   * @param {(online: boolean) => void} report */
  constructor(id, receive, report) {
    this.#address = `${location.protocol.replace("http", "ws")}//${location.host}/api/tables/${id}/socket`;
    this.#receive = receive;
    this.#report = report;
    this.#open();
  }

  #open() {
    const socket = (this.#socket = new WebSocket(this.#address));
    socket.addEventListener("open", () => {
      this.#wait = 0;
      this.#report(true);
    });
    socket.addEventListener("message", (event) => this.#receive(JSON.parse(event.data)));
    socket.addEventListener("close", (event) => {
      if (event.code === NO_SUCH_TABLE) return location.reload();
      this.#report(false);
      this.#wait = Math.min(this.#wait * 2 + 200, LONGEST_WAIT);
      setTimeout(() => this.#open(), this.#wait);
    });
  }

  /** @param {{type: "move" | "check" | "undo" | "next", version: number, move?: string}} request */
  send(request) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(request));
  }
}
