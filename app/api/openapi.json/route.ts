import { openApiDocument } from "@/lib/http/openapi";
import { publicRoute } from "@/lib/http/route";

export const GET = publicRoute({}, ({ runtime }) => openApiDocument(runtime.config.publicUrl));
