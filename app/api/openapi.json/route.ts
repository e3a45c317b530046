import { api } from "@/lib/contracts/api";
import { openApiDocument } from "@/lib/http/openapi";
import { publicRoute } from "@/lib/http/route";

export const GET = publicRoute(api.getOpenApi, ({ runtime }) =>
  openApiDocument(runtime.config.publicUrl),
);
