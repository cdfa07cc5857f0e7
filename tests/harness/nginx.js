// Debian's nginx on loopback, with the manual's configuration and a certificate of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:https";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { until } from "./game.js";
import { run } from "./window.js";

const MANUAL = new URL("../../docs/building.md", import.meta.url);
const CERTIFICATE =
  "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -days 2 " +
  "-addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=critical,CA:FALSE " +
  "-keyout key.pem -out certificate.pem";

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Stands before two relays until `test` ends. */
export async function startNginx(test, relays) {
  const [folder, port] = [mkdtempSync(join(tmpdir(), "giga-reversi-")), await freePort()];
  await run("openssl", CERTIFICATE.split(" "), { cwd: folder });
  const site = readFileSync(MANUAL, "utf8")
    .match(/```nginx\n([^`]+)```/)[1]
    .replace(/:(1988|1989)/g, (_, usual) => `:${relays[usual - 1988].port}`)
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replaceAll("/etc/ssl/reversi", folder);
  const kinds = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events {}
    http {
      access_log off;
      add_header Relay $upstream_addr always;
      proxy_max_temp_file_size 0;
      ${kinds.map((kind) => `${kind}_temp_path temporary;`).join(" ")}
      ${site}
    }`,
  );
  const flags = ["-p", folder, "-c", "nginx.conf", "-e", "error.log"];
  const nginx = spawn("nginx", flags, { stdio: ["ignore", "ignore", "inherit"] });
  const exit = once(nginx, "close");
  test.after(async () => {
    nginx.kill();
    await exit;
    rmSync(folder, { recursive: true });
  });

  const [url, certificate] = [`https://127.0.0.1:${port}/`, join(folder, "certificate.pem")];
  /** The relay to which nginx leads the room with this key. */
  const relayOf = async (key) => {
    const request = get(`${url}live/${key}`, { ca: readFileSync(certificate), agent: false });
    const [response] = await once(request, "response");
    return relays.find((relay) => response.resume().headers.relay.endsWith(`:${relay.port}`));
  };
  await until(() => relayOf(0).catch(() => {}));
  return { url, port, certificate, relayOf };
}
