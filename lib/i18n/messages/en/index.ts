export { default as billing } from "./billing.json";
export { default as common } from "./common.json";
export { default as demo } from "./demo.json";
export { default as keys } from "./keys.json";
export { default as meter } from "./meter.json";
export { default as remedies } from "./remedies.json";
export { default as standing } from "./standing.json";
export { default as usage } from "./usage.json";
