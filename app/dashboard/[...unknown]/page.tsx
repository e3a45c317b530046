import { notFound } from "next/navigation";

/** Without this page, the proxy's catch-all route would answer in JSON. */
export default function Unknown() {
  notFound();
}
