export const INTEGRATION_ID = /^[\w-]{1,64}$/;
