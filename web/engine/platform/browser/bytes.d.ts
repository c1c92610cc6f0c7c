declare module "*?bytes" {
  const file: { base64: string };
  export default file;
}
