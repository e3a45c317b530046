/** A demo account's calls go to the dashboard's port under this header, where its simulator answers. */
export const DEMO_HEADER = "x-forbrug-demo";

/** Names the account, and proves that a gateway of this installation sent the call. */
export const demoPassFor = (secrets: { derive(purpose: string): string }, accountId: string) =>
  `${accountId} ${secrets.derive(`demo pass ${accountId}`)}`;
