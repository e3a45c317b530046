import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

/** Writes a self-signed certificate for loopback into `folder`. Trust it by `certFile`. */
export function loopbackCertificate(folder: string, ...otherNames: string[]) {
  const [keyFile, certFile] = [join(folder, "key.pem"), join(folder, "cert.pem")];
  const request =
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=localhost";
  const names = ["-addext", ["subjectAltName=DNS:localhost,IP:127.0.0.1", ...otherNames].join()];
  execFileSync("openssl", [...request.split(" "), ...names, "-keyout", keyFile, "-out", certFile], {
    stdio: "ignore",
  });
  return { key: readFileSync(keyFile), cert: readFileSync(certFile), keyFile, certFile };
}
