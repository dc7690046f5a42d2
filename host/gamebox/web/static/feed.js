// A connection to the server that mends itself.

const RETRY_MS = 500;
const SILENCE_MS = 5000; // the server speaks every second, and a dead Wi-Fi link does not say that it has closed

// Returns a function that sends a line, if there is a connection to send it on.
export function connect(path, onState, onLost) {
  let socket, watchdog;

  function drop() {
    clearTimeout(watchdog);
    socket.onmessage = socket.onclose = null;
    socket.close();
    onLost();
    setTimeout(open, RETRY_MS);
  }

  function expectNews() {
    clearTimeout(watchdog);
    watchdog = setTimeout(drop, SILENCE_MS);
  }

  function open() {
    socket = new WebSocket(`ws://${location.host}${path}`);
    socket.onclose = drop;
    socket.onmessage = (message) => {
      expectNews();
      onState(JSON.parse(message.data));
    };
    expectNews();
  }

  open();
  return (line) => socket.readyState === WebSocket.OPEN && socket.send(line);
}
