import createNextIntlPlugin from "next-intl/plugin";

process.env.NEXT_TELEMETRY_DISABLED = "1";

/** @type {import("next").NextConfig} */
const config = {
  // A proxied path must reach the provider as the client wrote it.
  skipTrailingSlashRedirect: true,
  poweredByHeader: false,
  // `npm run check` runs tsc. Doing it here too would double the wait of a first `npm start`.
  typescript: { ignoreBuildErrors: true },
  turbopack: { root: import.meta.dirname },
};

export default createNextIntlPlugin("./lib/i18n/request.ts")(config);
