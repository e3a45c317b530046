export { default as common } from "./common.json";
