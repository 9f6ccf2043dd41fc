// Requests to the server. A failure is an Error whose message is fit to show.

const MAX_FILE_BYTES = 20 * 1024 * 1024;
let token = document.querySelector("meta[name=copydesk-token]").content;

async function send(path, options) {
  try {
    return await fetch(path, options);
  } catch {
    const message = "The server does not answer. Your text is kept: start copydesk serve again.";
    throw Object.assign(new Error(message), { offline: true });
  }
}

async function checked(response) {
  if (response.ok) return response;
  const reply = await response.json().catch(() => ({}));
  const error = new Error(reply.error ?? `The server answered ${response.status}.`);
  throw Object.assign(error, { offline: response.status > 501 }); // As a proxy says it.
}

export async function get(path) {
  return (await checked(await send(path))).json();
}

export async function postForResponse(path, body = {}) {
  // Half an emoji is not Unicode. Its stand-in is as long, so positions hold.
  const whole = (_, value) =>
    typeof value === "string" ? (value.toWellFormed?.() ?? value) : value;
  const attempt = () =>
    send(path, {
      method: "POST",
      headers: { "content-type": "application/json", "x-copydesk-token": token },
      body: JSON.stringify(body, whole),
    });
  let response = await attempt();
  if (response.status === 403) {
    ({ token } = await get("/api/token")); // The server has been restarted.
    response = await attempt();
  }
  return checked(response);
}

export async function post(path, body) {
  return (await postForResponse(path, body)).json();
}

/** A file as the server takes one. */
export function upload(file) {
  return new Promise((resolve, reject) => {
    if (file.size > MAX_FILE_BYTES) {
      reject(
        new Error(`${file.name}: over the limit of 20 MB a file. Split it into smaller files.`),
      );
      return;
    }
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, data: reader.result.split(",")[1] ?? "" });
    reader.onerror = () => reject(new Error(`${file.name}: cannot be read. Is it a folder?`));
    reader.readAsDataURL(file);
  });
}
