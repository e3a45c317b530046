/**
 * A key check is counted under the id of the integration that it is meant to connect. If it fails
 * or is cancelled, no integration gets that id, and reports put all such calls under this one.
 */
export const KEY_CHECKS = "key-checks";
