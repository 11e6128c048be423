// The host of a notebook's player, whose game is in the kernel. It follows the player's own script.

function render({ model, el }) {
  const player = el.appendChild(document.createElement("logigrid-player"));
  const scene = JSON.parse(model.get("scene"));
  const latest = () => JSON.parse(model.get("answer").view);
  // One widget may be shown twice, and each of its players knows its own answers by their numbers.
  let sent = Math.floor(Math.random() * 2 ** 48);
  const waiting = new Map();
  const send = (request) => {
    if (request.action === "view") return latest();
    try {
      model.send({ number: ++sent, request });
    } catch {
      // The notebook gives no other sign of a kernel that crashed or was shut down.
      player.close(scene.words.dead);
    }
    return new Promise((resolve) => waiting.set(sent, resolve));
  };
  const receive = () => {
    const { number } = model.get("answer");
    if (waiting.has(number)) waiting.get(number)(latest());
    else player.show(latest());
    waiting.delete(number);
  };
  // The link to the kernel is live when this is drawn, so its only change is its end.
  const listeners = Object.entries({
    "change:answer": receive,
    comm_live_update: () => player.close(scene.words.dead),
  });
  for (const listener of listeners) model.on(...listener);
  player.host = { scene, send, remember: false };
  return () => {
    for (const listener of listeners) model.off(...listener);
  };
}

export default { render };
