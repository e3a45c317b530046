export { default as common } from "./common.json";
export { default as demo } from "./demo.json";
