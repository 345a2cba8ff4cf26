/** Registering the service worker. */

export const registerWorker = () => navigator.serviceWorker?.register("/service-worker.js");
