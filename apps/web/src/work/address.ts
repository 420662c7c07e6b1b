/** Whether a URL's host name means whichever computer opens it. */
export function isLoopback(hostname: string): boolean {
  return /^(127(\.\d+){3}|\[::1\]|0\.0\.0\.0|(.+\.)?localhost)$/.test(hostname);
}
