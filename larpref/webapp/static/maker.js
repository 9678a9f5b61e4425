// A second worker, which makes the snapshot and answers with what went wrong. It never opens the user's data.
import { make } from "./snapshot.js";

onmessage = ({ data: { build, key } }) =>
  make(build, key).then(() => postMessage(null), (error) => postMessage(String(error)));
