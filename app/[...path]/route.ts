import { webEntrance } from "@/lib/gateway/entrances/web";
import { getRuntime } from "@/lib/runtime/current";

/** The proxy on the dashboard's port, for hosts that give an app only one. */
const proxy = (request: Request) => webEntrance(getRuntime().gateway.handle, request);

export {
  proxy as DELETE,
  proxy as GET,
  proxy as HEAD,
  proxy as OPTIONS,
  proxy as PATCH,
  proxy as POST,
  proxy as PUT,
};
